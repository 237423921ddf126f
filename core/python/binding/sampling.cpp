#include "sampling.h"

#include <annealscope/run/diagnosis.h>
#include <annealscope/sampling/chain.h>

#include <algorithm>
#include <cmath>

namespace annealscope::python {
namespace {

constexpr std::size_t commonColumns = 3;

Answer answerOf(const Problem& problem, StateView sampled)
{
    return problem.domain().decode(problem.fixing().expand(State(sampled.begin(), sampled.end())));
}

template <class Value>
void fillRow(std::span<Value> row, const Problem& problem, StateView sampled)
{
    const auto fill = [&](const auto& values) {
        require(values.size() == row.size(), "the array does not fit the model");
        std::ranges::transform(values, row.begin(), [](auto value) { return static_cast<Value>(value); });
    };
    if (!problem.domain().statement.isPlain)
        fill(answerOf(problem, sampled));
    else
        fill(sampled);
}

/// Takes what dwave-samplers allows and Settings does not: no sweeps, and an infinite beta.
Run preparedRun(const Model& model, const Request& request, const std::optional<Matrix<const std::uint8_t>>& starts,
                const std::stop_token& stop)
{
    Settings settings = request.settings;
    settings.formulation.infersGroups = false; // they serve only the picture
    if (!request.hasSweeps)
        settings.engine = Engine::Book;
    std::vector<double> listed = settings.schedule.listed.values();
    for (double& beta : listed)
        beta = std::min(beta, limits::beta.most);
    settings.schedule.listed = BetaList(listed);
    Run run = prepareRun(problemToRun(model.domain(), settings, stop), settings);

    Plan plan = *run.plan;
    if (!request.hasSweeps) {
        plan.betas.clear();
    } else if (settings.engine == Engine::Book && settings.schedule.kind == ScheduleKind::Listed) {
        for (std::size_t sweep = 0; sweep < plan.betas.size(); ++sweep)
            plan.betas[sweep] = request.settings.schedule.listed[sweep / settings.sweepsPerBeta];
    }
    if (starts) {
        require(starts->shape(1) == static_cast<std::size_t>(model.bits()), "the states do not fit the model");
        std::vector<State> states(plan.reads);
        for (std::size_t read = 0; read < states.size(); ++read) {
            const StateView own = rowOf(*starts, read);
            states[read] = run.problem->fixing().freePart(run.problem->encoding().completed({own.begin(), own.end()}));
        }
        plan.starts = std::make_shared<const std::vector<State>>(std::move(states));
    }
    run.plan = std::make_shared<const Plan>(std::move(plan));
    return run;
}

} // namespace

std::vector<std::string> Replay::columns() const
{
    std::vector<std::string> names{"beta", "energy", "flips"};
    for (const Channel& channel : m_chain->channels())
        names.emplace_back(channel.name);
    return names;
}

template <class Value>
void Replay::record(const Vector<const int>& sweeps, const Matrix<Value>& values, const Matrix<double>& table,
                    const Control& control)
{
    require(table.shape(1) == columns().size(), "the table does not fit the method");
    const std::vector<double>& betas = m_run.plan->betas;
    double beta = betas.empty() ? NAN : betas.front();
    int flips = 0;
    int done = 0;
    for (std::size_t row = 0; row < sweeps.size(); ++row) {
        for (; done < sweeps(row); ++done) {
            if (control.stop.stop_requested())
                return;
            beta = betas.at(done);
            flips = m_chain->sweep(beta, nullptr);
        }
        fillRow(rowOf(values, row), *m_run.problem, m_chain->state());
        const std::span numbers = rowOf(table, row);
        numbers[0] = m_chain->ownBeta().value_or(m_run.followsSchedule() ? beta : NAN);
        numbers[1] = m_run.problem->energy(m_chain->state());
        numbers[2] = flips;
        std::ranges::transform(m_chain->channels(), numbers.begin() + commonColumns, &Channel::value);
    }
}

std::pair<Answer, double> Replay::outcome() const
{
    return {answerOf(*m_run.problem, m_chain->outcome()), m_run.problem->energy(m_chain->outcome())};
}

Sampling::Sampling(const Model& model, const Request& request, const std::optional<Matrix<const std::uint8_t>>& starts,
                   const Control& control)
    : m_run(preparedRun(model, request, starts, control.stop.get_token()))
{
    m_run.chosen = methodOf(m_run.settings).chosenFor(m_run.settings.method, *m_run.plan, control.stop.get_token());
}

template <class Value>
void Sampling::sample(const Matrix<Value>& values, const Vector<double>& energies, int threads, Control& control)
{
    require(energies.size() == values.shape(0), "the arrays differ in length");
    int read = 0;
    const ReadSink sink = [&](StateView state, const ReadOrigin&) {
        fillRow(rowOf(values, read), *m_run.problem, state);
        energies(read) = m_run.problem->energy(state);
        if (m_run.problem->domain().hasConstraints())
            m_run.tally.add(*m_run.problem, m_run.settings.target, state, {});
        control.finishedReads = ++read;
    };
    if (m_run.chosen)
        samplerOf(m_run.settings)
            .sample(m_run.settings, *m_run.plan, sink, {threads, nullptr, control.stop.get_token(), &m_run.swapRates});
}

std::optional<Replay> Sampling::replay(int read, const Control& control) const
{
    require(read >= 0 && read < m_run.plan->reads, "there is no such read");
    std::optional<ReadOrigin> origin = m_run.originOf(read);
    if (!origin) { // the book engine's stream has to run up to it
        Plan earlier = *m_run.plan;
        earlier.reads = read + 1;
        const ReadSink sink = [&](StateView, const ReadOrigin& reached) { origin = reached; };
        samplerOf(m_run.settings).sample(m_run.settings, earlier, sink, {.stop = control.stop.get_token()});
    }
    if (control.stop.stop_requested())
        return std::nullopt;
    return Replay(m_run, samplerOf(m_run.settings).replay(m_run.settings, *m_run.plan, read, origin.value()));
}

std::map<std::string, SettingValue> Sampling::settings() const
{
    Settings chosen = m_run.settings;
    chosen.method = m_run.chosen.value_or(chosen.method);
    chosen.formulation = m_run.problem->statedFormulation();
    return valuesOf(chosen);
}

Sampling::Findings Sampling::diagnose(bool measures, int threads, const Control& control) const
{
    const Diagnosis found =
        measures ? annealscope::diagnose(m_run, true, {threads, false, control.stop.get_token()}) : Diagnosis();
    Findings findings;
    auto& [forms, reference, shortfall, warnings] = findings;
    for (const auto& [form, name] : {std::pair(Penalty::Form::Slack, "slack"),
                                     {Penalty::Form::Unbalanced, "unbalanced"},
                                     {Penalty::Form::Pairs, "pairs"}}) {
        if (m_run.problem->uses(form))
            forms.emplace_back(name);
    }
    if (found.yardstick && found.yardstick->reference)
        reference = found.yardstick->reference->objective;
    if (found.yardstick && found.yardstick->shortfall)
        shortfall = nameOf(*found.yardstick->shortfall);
    for (const auto& [warning, name] : warningsOf(m_run, found))
        warnings.emplace_back(name);
    return findings;
}

Sampling::SampledModel Sampling::model() const
{
    const Problem& problem = *m_run.problem;
    SampledModel sampled;
    auto& [bits, slackLabels, fixed, linear, heads, tails, biases, offset] = sampled;
    for (const int bit : problem.fixing().freeVariables()) {
        linear.push_back(problem.sampled().linear(static_cast<int>(bits.size())));
        bits.push_back(bit);
    }
    for (int bit = problem.encoding().ownBits(); bit < problem.encoding().size(); ++bit)
        slackLabels.push_back(problem.encoding().label(bit));
    fixed = problem.fixing().expand(State(problem.sampledSize()));
    problem.sampled().forEachPair([&sampled](int first, int second, double bias) {
        std::get<4>(sampled).push_back(first);
        std::get<5>(sampled).push_back(second);
        std::get<6>(sampled).push_back(bias);
    });
    offset = problem.sampled().offset();
    return sampled;
}

std::pair<double, double> Sampling::defaultBetaRange() const
{
    const auto [hot, cold] = m_run.problem->defaultRange();
    return {hot, cold};
}

std::vector<double> Sampling::ladder() const
{
    return m_run.chosen ? methodOf(m_run.settings).betasOfLayers(*m_run.chosen) : std::vector<double>();
}

// Bytes for a model over bits, and else integers.
template void Replay::record(const Vector<const int>&, const Matrix<std::int8_t>&, const Matrix<double>&,
                             const Control&);
template void Replay::record(const Vector<const int>&, const Matrix<int>&, const Matrix<double>&, const Control&);
template void Sampling::sample(const Matrix<std::int8_t>&, const Vector<double>&, int, Control&);
template void Sampling::sample(const Matrix<int>&, const Vector<double>&, int, Control&);

} // namespace annealscope::python
