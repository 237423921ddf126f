#pragma once

#include "annealscope/basics/digits.h"
#include "annealscope/sampling/schedule.h"

#include <condition_variable>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace annealscope {

/// How lively a model is at each beta, as a short cooling has measured it: a sweep's flips for each bit in the
/// minority, less those that never cease. Unlike the acceptance rate, it means the same for sparse and dense states.
struct Activity {
    static constexpr double molten = 0.6;
    static constexpr double frozen = 0.002;

    struct Point {
        double beta;
        double flips;
    };

    std::vector<Point> points{};
    double minority = 0; ///< The bits that are on in a frozen state, or those that are off if they are fewer.

    /// The first beta at which it had fallen so far, to three digits.
    [[nodiscard]] double betaAt(double level) const;
};

/// Measures a model's Activity when that is first wanted. The result depends on nothing but the model and the range.
class Survey {
public:
    Survey(std::shared_ptr<const Qubo> model, BetaRange widest);

    /// Within the limits of a setting.
    [[nodiscard]] BetaRange widest() const { return m_widest; }
    /// Null if it is stopped. Any thread may ask.
    [[nodiscard]] const Activity* activity(const std::stop_token& stop = {}) const;

private:
    std::shared_ptr<const Qubo> m_model;
    BetaRange m_widest;
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_isFree;
    mutable bool m_isMeasuring = false;
    mutable std::optional<Activity> m_activity;
};

} // namespace annealscope
