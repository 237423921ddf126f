#pragma once

#include "io/kinds/problem_kind.h"

#include <QCoreApplication>

namespace annealscope {

enum class Claim : std::uint8_t { Exists, Unique, NoneExists };
enum class Standing : std::uint8_t { Open, Established, Refuted };

inline constexpr std::array claims{Claim::Exists, Claim::Unique, Claim::NoneExists};

struct Finding {
    Standing standing = Standing::Open;
    QString reason;
};

/// What samples show and what the exact check proves, each from its own input alone.
class Evidence {
    Q_DECLARE_TR_FUNCTIONS(Evidence)

public:
    [[nodiscard]] static QString statement(Claim claim);
    [[nodiscard]] static Finding fromSamples(Claim claim, const Tally& tally);
    [[nodiscard]] static Standing fromProof(Claim claim, const Proof& proof);
    [[nodiscard]] static QString proof(const Proof& result, const Problem& problem);

    /// The run's result in a line, and what qualifies it.
    [[nodiscard]] static QString headline(const Run& run);
    [[nodiscard]] static QString detail(const Run& run);
};

} // namespace annealscope
