#include "annealscope/proof/verification.h"

#include "annealscope/basics/deadline.h"
#include "annealscope/basics/stopping.h"
#include "annealscope/proof/discrepancy.h"
#include "annealscope/proof/lowest_state.h"

#include <cmath>

namespace annealscope {
namespace {

class Verifier {
public:
    Verifier(const SharedDomain& model, const SharedDomain& reference, const VerificationOptions& options)
        : m_model(model), m_reference(reference), m_options(options), m_deadline(options.timeLimit, options.stop),
          m_pair(*model, *reference)
    {
    }

    [[nodiscard]] Verification run() const
    {
        Verification result{.missing = m_pair.missing, .ownBits = m_pair.ownBits};
        std::optional<Discrepancy> found;
        try {
            found = discrepancyByTable(m_pair, m_deadline.token());
            found = found ? found : searchLargeModel();
        } catch (const Stopped&) {
            abandonIfStopped(m_options.stop);
        }
        if (found && !found->isNone() && !isLostInRounding(*found))
            explain(*found, result);
        else if (found && !isLostInRounding(*found))
            result.verdict = Verification::Verdict::Right;
        return result;
    }

private:
    /// With numbers so large that rounding could hide a difference that an author means, a tie proves nothing.
    [[nodiscard]] bool isLostInRounding(const Discrepancy& found) const
    {
        constexpr double leastMeantDifference = 1e-3;
        const auto isCoarse = [](const BitModel& model) {
            return model.rounding >= leastMeantDifference * model.scale;
        };
        const bool isStrictlyLower = found.stray && costOf(found.stray) < costOf(found.held) - m_pair.model.rounding;
        return isCoarse(m_pair.reference) || (isCoarse(m_pair.model) && !isStrictlyLower);
    }

    /// The feasible ones, the lowest first.
    [[nodiscard]] std::vector<State> samplesOf(const SharedDomain& domain, const BitModel& model) const
    {
        if (!m_options.sample)
            return {};
        std::vector<State> states =
            m_options.sample(domain, Deadline(m_options.timeLimit / 4, m_deadline.token()).token());
        for (State& state : states) {
            state.resize(domain->statement.variables); // without any slack bits
            state.resize(model.size());
            model.complete(state);
        }
        std::erase_if(states, [&](const State& state) { return !model.costOf(state); });
        std::ranges::sort(states, {}, [&](const State& state) { return *model.costOf(state); });
        return states;
    }

    [[nodiscard]] std::optional<Discrepancy> searchLargeModel() const
    {
        const auto firstOf = [](const std::vector<State>& states) { return states.empty() ? State() : states.front(); };
        const Lowest optimal =
            lowestOf(m_pair.reference, m_deadline.token(), firstOf(samplesOf(m_reference, m_pair.reference)));
        if (!optimal.isProved)
            return std::nullopt;
        const std::vector<State> samples = samplesOf(m_model, m_pair.model);
        std::optional<Discrepancy> sampled;
        if (optimal.state)
            sampled = discrepancyByComparison(m_pair, samples, *optimal.state, m_deadline.token());
        else if (!samples.empty())
            sampled = {.stray = samples.front(), .isOfBestState = false};
        // Once the model is known to be wrong, a better example is not worth a long wait.
        constexpr double secondsForBetterExample = 2;
        const Deadline patience(sampled ? secondsForBetterExample : m_options.timeLimit, m_deadline.token());
        try {
            const Lowest best = lowestOf(m_pair.model, patience.token(), firstOf(samples));
            if (!best.isProved)
                return sampled;
            if (!best.state || !optimal.state)
                return Discrepancy{best.state, optimal.state};
            if (auto compared = discrepancyByComparison(m_pair, {*best.state}, *optimal.state, patience.token())) {
                sampled = std::move(compared);
                sampled->isOfBestState = costOf(sampled->stray ? sampled->stray : sampled->lower)
                                         <= costOf(best.state) + m_pair.model.rounding;
            }
            const auto solved = discrepancyBySolver(m_pair, *best.state, *optimal.state, patience.token());
            // A counterexample that the judges have confirmed outweighs a solver that finds none.
            return !solved || (solved->isNone() && sampled) ? sampled : solved;
        } catch (const Stopped&) {
            abandonIfStopped(m_options.stop);
            return sampled;
        }
    }

    [[nodiscard]] double costOf(const std::optional<State>& ofModel) const
    {
        return ofModel ? m_pair.model.costOf(*ofModel).value() : INFINITY;
    }

    [[nodiscard]] Verification::Witness witnessOf(std::span<const NamedVariable> variables, StateView state, State bits,
                                                  const std::optional<State>& ofModel) const
    {
        Verification::Witness witness{.bits = std::move(bits)};
        for (const NamedVariable& variable : variables)
            witness.values.push_back(variable.valueIn(state));
        if (ofModel) {
            witness.bitsOfModel.assign(ofModel->begin(), ofModel->begin() + m_model->statement.variables);
            witness.energy = m_model->inOwnSense(m_pair.model.energyOf(*ofModel));
        }
        if (const auto cost = m_reference->costOf(witness.bits); cost && (!ofModel || m_pair.isInRange(*ofModel)))
            witness.objective = m_reference->inOwnSense(*cost);
        return witness;
    }

    /// Only the range that a variable can have is spelled out, and that may have been worked out from the rows. So for
    /// a value outside it, the linear rows are tried before its bounds get the blame.
    void blameRange(const Verification::Witness& witness, Verification& result) const
    {
        std::vector<double> counts(m_pair.reference.size(), NAN); // which no row with a product can be broken by
        for (int index = 0; const NamedVariable& variable : m_pair.inReference) {
            for (const auto& [bit, value] : variable.bits)
                counts[bit] = bit == variable.bits.front().variable ? witness.values[index] - variable.least : 0;
            if (!result.variableOutOfRange && witness.values[index] != variable.valueIn(witness.bits))
                result.variableOutOfRange = index;
            ++index;
        }
        // A variable with only one value has no bit, and so no coefficient that could tell.
        const bool isInRows =
            std::ranges::equal(m_pair.inReference, witness.values, [](const NamedVariable& variable, double value) {
                return !variable.bits.empty() || value == variable.least;
            });
        for (int position = 0; isInRows && !result.rule && position < std::ssize(m_pair.reference.rows); ++position) {
            const Constraint& row = m_pair.reference.rows[position];
            double sum = 0;
            for (std::size_t place = 0; place < row.members.size(); ++place)
                sum += row.coefficient(place) * counts[row.members[place]];
            if (!row.softWeight && (row.least - sum > row.allowance || sum - row.most > row.allowance))
                result.rule = position;
        }
    }

    void explain(const Discrepancy& found, Verification& result) const
    {
        using Reason = Verification::Reason;
        result.verdict = Verification::Verdict::Wrong;
        result.isOfBestState = found.isOfBestState;
        const auto ofModel = [&](const State& state) {
            return witnessOf(m_pair.inModel, state, m_pair.asReference(state), state);
        };
        const std::optional<State>& held = found.held;
        std::optional<Verification::Witness> optimal;
        if (found.optimal)
            optimal = witnessOf(m_pair.inReference, *found.optimal, *found.optimal, held);
        if (!found.stray) {
            result.reason = Reason::MissesOptimum;
            result.counterexample = std::move(optimal);
            result.rightAnswer = found.lower ? std::optional(ofModel(*found.lower)) : std::nullopt;
            return;
        }
        result.counterexample = ofModel(*found.stray);
        result.rightAnswer = std::move(optimal);
        result.isTie = std::abs(costOf(held) - costOf(found.stray)) <= m_pair.model.rounding;
        if (m_pair.isInRange(*found.stray))
            result.rule = m_pair.reference.brokenRow(result.counterexample->bits);
        else
            blameRange(*result.counterexample, result);
        result.reason = result.rule || result.variableOutOfRange ? Reason::BreaksRule : Reason::NotOptimal;
    }

    const SharedDomain& m_model;
    const SharedDomain& m_reference;
    const VerificationOptions& m_options;
    Deadline m_deadline;
    Pairing m_pair;
};

} // namespace

Verification verify(const SharedDomain& model, const SharedDomain& reference, const VerificationOptions& options)
{
    return Verifier(model, reference, options).run();
}

} // namespace annealscope
