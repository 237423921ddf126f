#include "model/jobs/quantum_evolution.h"

#include "io/reports/advice.h"

#include "annealscope/run/scan.h"

#include <algorithm>
#include <utility>

namespace annealscope {

namespace {

std::optional<QuantumEvolution::Anneal> annealBothWays(const StateSpace& space, BetaRange range, double time,
                                                       const std::stop_token& stop)
{
    std::optional<Evolution> evolution = evolve(space, time, stop);
    const std::optional<double> thermal = thermalGroundProbability(space, range, time, stop);
    return evolution && thermal ? std::optional(QuantumEvolution::Anneal{std::move(*evolution), *thermal})
                                : std::nullopt;
}

} // namespace

QuantumEvolution::QuantumEvolution(const Document& document) : m_document(document)
{
    connect(&document, &Document::setupChanged, this, &QuantumEvolution::sync);
}

QString QuantumEvolution::refusal() const
{
    if (problem().sampledSize() > StateSpace::mostVariables)
        return tooLargeToEvolve(problem());
    return m_space && m_time > longestTime(*m_space) ? tooLongToEvolve(*m_space) : QString();
}

double QuantumEvolution::lastTime() const
{
    return std::clamp(longestTime(*m_space) / 20, 2 * shortestTime, 100.0);
}

void QuantumEvolution::setTime(double time)
{
    m_time = time;
    m_isDue = m_space != nullptr;
    emit changed();
}

void QuantumEvolution::setActive(bool active)
{
    if (std::exchange(m_isActive, active) != active)
        sync();
}

void QuantumEvolution::sync()
{
    const std::shared_ptr<const Problem> wanted = m_isActive ? m_document.problem() : nullptr;
    if (std::exchange(m_problem, wanted) == wanted)
        return;
    m_isSurveyed = false;
    m_anneal.reset();
    m_spectrum.reset();
    m_curve.clear();
    m_space.reset();
    stop();
    if (wanted && wanted->sampledSize() <= StateSpace::mostVariables)
        m_space = std::make_shared<const StateSpace>(wanted->sampled());
    setTime(m_time);
}

void QuantumEvolution::stop()
{
    m_isSurveyed = m_isSurveyed && !m_surveyor.isBusy();
    m_isDue = false;
    m_follower.cancel();
    m_surveyor.cancel();
    emit changed();
}

void QuantumEvolution::survey()
{
    constexpr int points = 25;
    m_curve.clear();
    m_surveyor.start([space = m_space, range = m_problem->defaultRange(),
                      times = scanBetween({}, shortestTime, lastTime(), points, true).values](
                         const auto& send, const std::stop_token& stop) {
        if (std::optional<Spectrum> spectrum = hasGap(*space) ? spectrumOf(*space, stop) : std::nullopt)
            send(std::move(*spectrum));
        for (const double time : times) {
            if (const auto both =
                    time <= longestTime(*space) ? annealBothWays(*space, range, time, stop) : std::nullopt)
                send(Success{time, both->evolution.groundProbability(), both->thermal});
        }
    });
}

void QuantumEvolution::poll(double seconds)
{
    // A drag changes the time every frame, so a young evolution is left to end, or none ever would.
    constexpr double youth = 0.15;
    bool hasChanged = m_follower.poll([this](Anneal anneal) { m_anneal = std::move(anneal); });
    hasChanged |= m_surveyor.poll([this](std::variant<Spectrum, Success> found) {
        if (const auto* success = std::get_if<Success>(&found))
            m_curve.push_back(*success);
        else
            m_spectrum = std::get<Spectrum>(std::move(found));
    });
    m_followingFor += seconds;
    if (m_isDue && (!m_follower.isBusy() || m_followingFor > youth)) {
        m_isDue = false;
        m_followingFor = 0;
        hasChanged = true;
        m_follower.cancel();
        if (refusal().isEmpty()) {
            m_follower.start([space = m_space, range = m_problem->defaultRange(),
                              time = m_time](const auto& send, const std::stop_token& stop) {
                if (std::optional<Anneal> both = annealBothWays(*space, range, time, stop))
                    send(std::move(*both));
            });
        }
        if (!std::exchange(m_isSurveyed, true))
            survey();
    }
    if (hasChanged)
        emit changed();
}

} // namespace annealscope
