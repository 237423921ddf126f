#pragma once

#include "model/document/document.h"
#include "model/jobs/background.h"

#include "annealscope/quantum/evolution.h"
#include "annealscope/quantum/spectrum.h"

#include <variant>

namespace annealscope {

/// Real quantum annealing of the document's model: one evolution that follows the chosen time, the spectrum, and
/// success against time. All of it is worked out on worker threads.
class QuantumEvolution : public Observable {
    Q_OBJECT

public:
    static constexpr double shortestTime = 0.1;

    struct Success {
        double time = 0;
        double quantum = 0;
        double thermal = 0;
    };
    struct Anneal {
        Evolution evolution;
        double thermal = 0;
    };

    explicit QuantumEvolution(const Document& document);

    [[nodiscard]] const Problem& problem() const { return *m_document.problem(); }
    [[nodiscard]] double time() const { return m_time; }
    /// Why there is no evolution to be had, or nothing.
    [[nodiscard]] QString refusal() const;
    /// Null if the model is too large, or nobody is looking.
    [[nodiscard]] const StateSpace* space() const { return m_space.get(); }
    /// The end of the curve of success. It needs a space.
    [[nodiscard]] double lastTime() const;
    /// The last one that finished, which may be of an earlier time.
    [[nodiscard]] const std::optional<Anneal>& anneal() const { return m_anneal; }
    [[nodiscard]] bool isCurrent() const { return m_anneal && m_anneal->evolution.time == m_time; }
    [[nodiscard]] const std::optional<Spectrum>& spectrum() const { return m_spectrum; }
    [[nodiscard]] const std::vector<Success>& curve() const { return m_curve; }
    [[nodiscard]] bool isBusy() const { return m_isDue || m_follower.isBusy() || m_surveyor.isBusy(); }

    void setTime(double time);
    /// Nothing runs while nobody is looking.
    void setActive(bool active);
    void stop();
    void poll(double seconds);

private:
    void sync();
    void survey();

    const Document& m_document;
    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const StateSpace> m_space;
    double m_time = Viewpoint().quantumTime;
    std::optional<Anneal> m_anneal;
    std::optional<Spectrum> m_spectrum;
    std::vector<Success> m_curve;
    bool m_isActive = false;
    bool m_isDue = false;
    bool m_isSurveyed = false;
    double m_followingFor = 0;
    Background<Anneal> m_follower;
    Background<std::variant<Spectrum, Success>> m_surveyor;
};

} // namespace annealscope
