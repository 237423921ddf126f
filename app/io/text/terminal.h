#pragma once

namespace annealscope {

/// While it lives, the standard streams carry UTF-8 and escape codes unchanged. Only Windows has to be told so, and
/// there a program with a window borrows the console that it was started from.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// False if what is written to standard error goes nowhere.
    [[nodiscard]] static bool isHeard();
    /// True if standard error is a screen, and not a file or a pipe.
    [[nodiscard]] static bool isWatched();

private:
    [[maybe_unused]] unsigned m_codePage = 0;
};

} // namespace annealscope
