#pragma once

#include "annealscope/problem/encoding.h"

#include <stop_token>

namespace annealscope {

/// The weight of a problem's constraints where it is left to the program, and how it came about.
struct ChosenWeight {
    enum class Reason : std::uint8_t {
        NothingToOutweigh, ///< There is no objective.
        Tried,             ///< It is just above `threshold`.
        NoTemptation,      ///< No infeasible state that the trial saw was cheaper than its best answer.
        RuleOfThumb        ///< The trial saw no feasible state, or does not suit the encoding.
    };

    double weight = 1;
    Reason reason = Reason::NothingToOutweigh;
    /// At this weight an infeasible state that the trial saw would tie with its best feasible one.
    double threshold = 0;
    /// Families with far larger coefficients than the others get weights of their own, by name.
    std::map<std::string, double> ofFamilies{};

    /// The formulation that states these weights, each multiplied by the factor.
    [[nodiscard]] Formulation statedIn(Formulation formulation, double factor = 1) const;
};

/// As weak as it can be while no infeasible state that a short trial sees lies below the best feasible one.
/// `objective` is the domain's. The same problem always gets the same weights. Throws Stopped.
[[nodiscard]] ChosenWeight chooseWeight(const Encoding& encoding, const Qubo* objective,
                                        const std::stop_token& stop = {});

/// The median size of an objective's coefficients, or 0 if it has none.
[[nodiscard]] double typicalCoefficient(const Qubo& objective);

} // namespace annealscope
