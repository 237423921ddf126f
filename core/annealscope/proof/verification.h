#pragma once

#include "annealscope/problem/domain.h"

#include <functional>

namespace annealscope {

/// Whether the best states of a model, over a reference's variables, are exactly the reference's optimal answers.
struct Verification {
    enum class Verdict : std::uint8_t { Right, Wrong, Unknown };
    /// A best state breaks a rule; is feasible but not optimal; or an optimal answer is not a best state.
    enum class Reason : std::uint8_t { BreaksRule, NotOptimal, MissesOptimum };

    /// A state as both sides see it.
    struct Witness {
        std::vector<double> values{}; ///< Of the reference's namedVariables().
        State bits{};                 ///< The reference's own. A value outside its range is the nearest one here.
        State bitsOfModel{};          ///< Empty if the model forbids the state.
        /// The model's, in its own sense, with its own variables at their best. Nothing if it forbids the state.
        std::optional<double> energy{};
        std::optional<double> objective{}; ///< The reference's, in its own sense. Nothing if the state breaks a rule.
    };

    Verdict verdict = Verdict::Unknown;
    std::optional<Reason> reason{};
    std::optional<Witness> counterexample{};
    /// An optimal answer, or beside a missed one a lower state of the model. Nothing if there is no such thing.
    std::optional<Witness> rightAnswer{};
    /// What the counterexample breaks: a constraint, or else the bounds of a variable.
    std::optional<int> rule{};
    std::optional<int> variableOutOfRange{};
    bool isTie = false; ///< The model gives the two states one energy.
    /// False if the two states have only been compared with each other. That proves the model wrong, but it may have
    /// lower states than either.
    bool isOfBestState = true;
    /// The reference's variables that the model lacks. It is taken to allow them any value.
    std::vector<std::string> missing{};
    int ownBits = 0; ///< Those of the model's variables that the reference does not have.
};

struct VerificationOptions {
    double timeLimit = 30;
    std::stop_token stop{};
    /// Gives low states of a problem that is too large for a table. They are judged like any other.
    std::function<std::vector<State>(const SharedDomain&, const std::stop_token&)> sample{};
};

/// Throws Stopped if it is stopped. If time runs out, the verdict is unknown.
[[nodiscard]] Verification verify(const SharedDomain& model, const SharedDomain& reference,
                                  const VerificationOptions& options = {});

} // namespace annealscope
