#pragma once

#include "annealscope/run/scan.h"
#include "io/reading/input.h"

// Shell commands that reproduce what the window shows.

namespace annealscope {

/// Where a problem came from. One that fits on a line needs none, as the command holds it.
struct Provenance {
    QString path;
    ReadOptions reading{};
    /// As it was read, if that is known. Once it is edited, the file no longer holds it.
    std::optional<SharedDomain> domain{};
};

/// Windows stands for both PowerShell and the Command Prompt.
enum class Shell : std::uint8_t { Posix, Windows };

/// The flags alone: all of them, or those that differ from the problem's defaults.
[[nodiscard]] QString settingsFlags(const Setup& setup, bool areAllWanted = false);

[[nodiscard]] QString solveCommand(const Setup& setup, const Provenance& provenance, Shell shell);
/// `read` counts from 0.
[[nodiscard]] QString traceCommand(const Setup& setup, const Provenance& provenance, int read,
                                   std::span<const Hold> holds, Shell shell);
[[nodiscard]] QString modelCommand(const Setup& setup, const Provenance& provenance, Shell shell);
[[nodiscard]] QString scanCommand(const Setup& setup, const Provenance& provenance, const Scan& scan, Shell shell);

} // namespace annealscope
