#include "annealscope/quantum/evolution.h"

#include "annealscope/basics/vector_state.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <complex>
#include <stdexcept>

// Integrates Schrodinger's equation for the H(s) of evolution.h.
//
// H is the sum of two parts, and each alone has an exact solution. The energy is diagonal, so it only turns the phase
// of each amplitude. The transverse field turns each qubit by the same angle, which mixes the amplitudes of two states
// that differ in that bit. A step applies the two parts in turn, for shares of the step that make the error of order 4.
// Every part is unitary, so the probabilities keep their sum of 1.
//
// The 2^n amplitudes lie in two arrays, real and imaginary, indexed by the state's number.
//
// Sources: Kadowaki and Nishimori, "Quantum annealing in the transverse Ising model" (1998); Blanes and Moan,
// "Practical symplectic partitioned Runge-Kutta and Runge-Kutta-Nystrom methods" (2002).

namespace annealscope {
namespace {

constexpr int stretches = 50; // the probabilities are noted at the start, and after each of so many equal stretches

// Blanes and Moan's splitting of order 4 (2002): the shares of a step for the energy and, between those, for the field.
constexpr double a1 = 0.0792036964311957;
constexpr double a2 = 0.353172906049774;
constexpr double a3 = -0.0420650803577195;
constexpr double b1 = 0.209515106613362;
constexpr double b2 = -0.143851773179818;
constexpr std::array energyShares{a1, a2, a3, 1 - 2 * (a1 + a2 + a3), a3, a2, a1};
constexpr std::array fieldShares{b1, b2, 0.5 - b1 - b2, 0.5 - b1 - b2, b2, b1};

double stepsPerTime(const StateSpace& space)
{
    return std::max(space.steepestFlip() / 2.5, 3.0);
}

/// The amplitudes. Each part of H alone is solved exactly: the energy turns phases, and the field turns each qubit.
class Wave {
public:
    explicit Wave(const StateSpace& space)
        : m_space(space), m_real(space.size(), std::pow(2, -space.variables() / 2.0)), m_imaginary(space.size()),
          m_phases(space.levels().size())
    {
    }

    /// Multiplies the wave by exp(-i * angle * E), and by the factor that turnQubits() left out.
    void turnPhases(double angle)
    {
        for (int level = 0; level < std::ssize(m_phases); ++level)
            m_phases[level] = std::polar(m_owedScale, -angle * m_space.excessOfLevel(level));
        m_owedScale = 1;
        for (int state = 0; state < m_space.size(); ++state) {
            const std::complex<double> phase = m_phases[m_space.levelOf(state)];
            const double real = m_real[state];
            m_real[state] = real * phase.real() - m_imaginary[state] * phase.imag();
            m_imaginary[state] = real * phase.imag() + m_imaginary[state] * phase.real();
        }
    }

    /// Multiplies the wave by exp(i * angle * sum of sigma_x), but for a factor of cos(angle) for each qubit. That is
    /// the same for all amplitudes, so the next turnPhases() applies it at no cost.
    void turnQubits(double angle)
    {
        assert(m_owedScale == 1); // turnPhases() has applied the last factor
        const double slope = std::tan(angle);
        m_owedScale = std::pow(std::cos(angle), m_space.variables());
        for (int stride = 1; stride < m_space.size(); stride *= 2) {
            switch (stride) { // short loops of a known length are unrolled
            case 1: turnQubit(std::integral_constant<int, 1>(), slope); break;
            case 2: turnQubit(std::integral_constant<int, 2>(), slope); break;
            case 4: turnQubit(std::integral_constant<int, 4>(), slope); break;
            default: turnQubit(stride, slope);
            }
        }
    }

    [[nodiscard]] double probability(int state) const
    {
        return m_real[state] * m_real[state] + m_imaginary[state] * m_imaginary[state];
    }

    [[nodiscard]] Evolution::Point pointAt(double s) const
    {
        Evolution::Point point{s};
        for (int state = 0; state < m_space.size(); ++state) {
            if (m_space.levelOf(state) < Evolution::levelsKept)
                point.probabilities[m_space.levelOf(state)] += probability(state);
        }
        return point;
    }

private:
    template <class Stride>
    static void mix(double* __restrict real, double* __restrict imaginary, Stride count, double slope)
    {
        for (int index = 0; index < count; ++index) {
            const double before = real[index];
            real[index] -= slope * imaginary[index];
            imaginary[index] += slope * before;
        }
    }

    template <class Stride>
    void turnQubit(Stride stride, double slope)
    {
        for (int off = 0; off < m_space.size(); off += 2 * stride) {
            mix(&m_real[off], &m_imaginary[off + stride], stride, slope);
            mix(&m_real[off + stride], &m_imaginary[off], stride, slope);
        }
    }

    const StateSpace& m_space;
    std::vector<double> m_real;
    std::vector<double> m_imaginary;
    std::vector<std::complex<double>> m_phases;
    double m_owedScale = 1;
};

} // namespace

double longestTime(const StateSpace& space)
{
    constexpr double mostWork = 1e10; // amplitudes times qubits times steps
    return mostWork / (std::max(space.size() * space.variables(), 1000) * stepsPerTime(space));
}

std::optional<Evolution> evolve(const StateSpace& space, double time, const std::stop_token& stop)
{
    clearVectorState();
    if (std::isnan(time) || time < 0 || time > longestTime(space))
        throw std::invalid_argument("the annealing time is out of range");
    const int stepsEach = std::max(1, static_cast<int>(std::ceil(time * stepsPerTime(space) / stretches)));
    const double stride = 1.0 / (stepsEach * stretches);
    Wave wave(space);
    Evolution evolution{time, {wave.pointAt(0)}};
    for (int step = 0; step < stepsEach * stretches; ++step) {
        if (stop.stop_requested())
            return std::nullopt;
        double s = step * stride;
        for (std::size_t stage = 0; stage < energyShares.size(); ++stage) {
            const double advance = energyShares[stage] * stride;
            wave.turnPhases(time * advance * (s + advance / 2));
            s += advance;
            if (stage < fieldShares.size())
                wave.turnQubits(time * fieldShares[stage] * stride * (1 - s));
        }
        if ((step + 1) % stepsEach == 0)
            evolution.points.push_back(wave.pointAt(static_cast<double>(evolution.points.size()) / stretches));
    }
    assert(evolution.points.size() == stretches + 1);
    for (int state = 0; state < space.size(); ++state)
        evolution.probabilities.push_back(wave.probability(state));
    return evolution;
}

std::optional<double> thermalGroundProbability(const StateSpace& space, BetaRange range, double time,
                                               const std::stop_token& stop)
{
    clearVectorState();
    // The probability of every state is carried through each visit: a share of it flows between each two states that
    // differ in the visited bit.
    std::vector<double> chances(space.size(), 1.0 / space.size());
    for (const double beta :
         betaSteps(Schedule::between(range), {}, std::max(1, static_cast<int>(std::lround(time))))) {
        if (stop.stop_requested())
            return std::nullopt;
        for (int bit = 1; bit < space.size(); bit *= 2) {
            for (int off = 0; off < space.size(); off = (off + bit + 1) & ~bit) {
                const double cost = space.excess(off | bit) - space.excess(off);
                const double uphill = std::exp(-beta * std::abs(cost));
                const double flow =
                    chances[off] * (cost > 0 ? uphill : 1) - chances[off | bit] * (cost < 0 ? uphill : 1);
                chances[off] -= flow;
                chances[off | bit] += flow;
            }
        }
    }
    double ground = 0;
    for (int state = 0; state < space.size(); ++state)
        ground += space.levelOf(state) == 0 ? chances[state] : 0;
    return ground;
}

} // namespace annealscope
