#include "model/pages/comparison.h"

#include "model/jobs/workers.h"

#include <QRandomGenerator>

#include <numeric>

namespace annealscope {
namespace {

std::shared_ptr<const Problem> problemFor(const Setup& setup, std::span<const std::shared_ptr<const Problem>> built)
{
    const auto found = std::ranges::find_if(
        built, [&](const auto& problem) { return canShow(*problem, setup.domain, setup.settings); });
    return found != built.end() ? *found : problemToShow(setup.domain, setup.settings);
}

} // namespace

Comparison::Comparison(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] { sync({}); });
    sync({});
}

bool Comparison::isBusy() const
{
    return isTiming() || std::ranges::any_of(m_columns, [](const auto& column) {
               return column->annealer.isBusy() || column->replay.isBusy() || column->prover.isBusy();
           });
}

void Comparison::editSetups(const std::function<void(std::vector<Setup>&)>& change)
{
    std::vector<Setup> edited = setups();
    change(edited);
    m_document.edit([&](Experiment& contents) { contents.columns = std::move(edited); });
}

bool Comparison::isRace() const
{
    const Setup& first = m_columns.front()->setup;
    return std::ranges::all_of(m_columns, [&](const auto& column) {
        return column->setup.domain == first.domain && column->setup.settings.target == first.settings.target
               && !column->setup.settings.samples;
    });
}

void Comparison::use(std::vector<Setup> columns)
{
    editSetups([&](std::vector<Setup>& edited) { edited = std::move(columns); });
}

void Comparison::setSecondsEach(std::optional<double> seconds)
{
    m_timer.cancel();
    if (std::exchange(m_secondsEach, seconds) && !seconds) {
        const double budget = m_document.settings().reads * sweepsOfAllLayers(m_document.settings());
        editSetups([&](std::vector<Setup>& edited) {
            for (Setup& each : edited) {
                const double share = 1.0 * methodOf(each.settings).declared.usualReads
                                     / methodOf(m_document.settings()).declared.usualReads;
                each.settings.reads = static_cast<int>(
                    std::clamp(std::round(share * budget / sweepsOfAllLayers(each.settings)), 1.0, limits::reads.most));
            }
        });
    }
    judge();
}

void Comparison::judge()
{
    std::vector<const Run*> runs;
    for (const auto& column : m_columns) {
        if (const Run* run = column->annealer.run();
            run && !column->annealer.isBusy() && run->isComplete() && !column->isStale())
            runs.push_back(run);
    }
    m_standings.reset();
    if (runs.size() == m_columns.size() && isRace())
        m_standings = standingsOf(runs, m_secondsEach ? Budget::Seconds : Budget::Proposals);
    emit changed();
}

void Comparison::add(const Setup& setup)
{
    if (size() < mostColumns())
        editSetups([&](std::vector<Setup>& edited) { edited.push_back(setup); });
}

void Comparison::replace(int place, const Setup& setup)
{
    if (place < size())
        editSetups([&](std::vector<Setup>& edited) { edited[m_order[place]] = setup; });
}

void Comparison::remove(int place)
{
    if (size() > minColumns && place < size())
        editSetups([&](std::vector<Setup>& edited) { edited.erase(edited.begin() + m_order[place]); });
}

void Comparison::sync(Problems built)
{
    const std::vector<Setup> wanted = setups();
    const auto setupOf = [](const auto& column) -> const Setup& { return column->setup; };
    if (std::ranges::equal(wanted, m_columns, {}, {}, setupOf))
        return;

    m_timer.cancel();
    built.insert(built.begin(), m_document.problem());
    for (const auto& column : m_columns)
        built.push_back(column->problem);
    // A column that keeps its instance keeps its results, marked as stale if the settings differ.
    std::vector<std::unique_ptr<Column>> old = std::exchange(m_columns, {});
    bool sameColumns = wanted.size() == old.size();
    for (const Setup& setup : wanted) {
        const auto kept = std::ranges::find_if(
            old, [&](const auto& column) { return column && column->setup.domain == setup.domain; });
        sameColumns = sameColumns && kept - old.begin() == size();
        Column& column =
            *m_columns.emplace_back(kept != old.end() ? std::move(*kept) : std::make_unique<Column>(m_transport));
        if (!column.problem) {
            for (const Observable* part :
                 std::initializer_list<Observable*>{&column.annealer, &column.replay, &column.prover})
                connect(part, &Observable::changed, this, &Comparison::changed);
            connect(&column.annealer, &Annealer::finished, this, &Comparison::judge);
            connect(&column.replay.moved, &Observable::changed, &moved, &Observable::changed);
        }
        column.problem = problemFor(setup, built);
        built.push_back(column.problem);
        column.setup = setup;
    }
    if (!sameColumns) {
        m_order.resize(m_columns.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        m_blind = m_lettered = false;
    }
    for (const auto& column : m_columns) {
        column->prover.setProblem(column->problem);
        if (column->isStale())
            column->annealer.stop();
    }
    judge();
}

void Comparison::shuffleBlind(quint32 seed)
{
    std::ranges::sort(m_order);
    std::shuffle(m_order.begin(), m_order.end(), QRandomGenerator(seed));
    m_blind = m_lettered = true;
    emit changed();
}

void Comparison::reveal()
{
    m_blind = false;
    emit changed();
}

void Comparison::run()
{
    if (!m_secondsEach || !isRace())
        return repeat({});
    stop();
    std::vector<std::pair<std::shared_ptr<const Problem>, Settings>> entrants;
    entrants.reserve(m_columns.size());
    for (const auto& column : m_columns)
        entrants.emplace_back(column->problem, column->setup.settings);
    m_timer.start([entrants, seconds = *m_secondsEach, threads = workers::threads()](const auto& send,
                                                                                     const std::stop_token& stop) {
        std::vector<int> reads;
        reads.reserve(entrants.size());
        for (const auto& [problem, settings] : entrants)
            reads.push_back(readsWithin(problem, settings, seconds, {threads, true, stop}).value_or(1));
        send(std::move(reads));
    });
    emit changed();
}

void Comparison::takeTurns()
{
    // The replays would take their share of the first one's time.
    const auto takesTime = [](const auto& column) {
        return column->annealer.isSampling() || column->replay.isAnnealing();
    };
    for (const auto& column : m_columns) {
        if (std::ranges::none_of(m_columns, takesTime) || !isRace())
            column->annealer.release();
    }
}

void Comparison::repeat(std::span<const std::optional<SavedResult>> saved)
{
    m_timer.cancel();
    int sweeps = 0;
    for (std::size_t index = 0; const auto& column : m_columns) {
        const bool isSaved = index < saved.size() && saved[index];
        column->annealer.prepare(column->problem, column->setup.settings,
                                 isSaved ? saved[index]->reads : column->setup.settings.reads);
        ++index;
        sweeps = std::max(sweeps, column->annealer.run()->sweeps());
    }
    takeTurns();
    judge();
    m_transport.reset(sweeps);
    m_transport.setPlaying(true);
}

void Comparison::stop()
{
    m_timer.cancel();
    m_transport.setPlaying(false);
    for (const auto& column : m_columns) {
        column->annealer.stop();
        column->replay.stop();
        column->prover.stop();
    }
}

void Comparison::clear()
{
    m_secondsEach.reset();
    const auto old = std::exchange(m_columns, {});
    Problems built;
    for (const auto& column : old)
        built.push_back(column->problem);
    sync(std::move(built));
    m_transport.reset(0);
}

void Comparison::poll(double seconds)
{
    std::vector<int> reads;
    m_timer.poll([&](std::vector<int> fitting) { reads = std::move(fitting); });
    if (!reads.empty()) {
        editSetups([&](std::vector<Setup>& edited) {
            for (std::size_t index = 0; index < edited.size(); ++index)
                edited[index].settings.reads = reads[index];
        });
        repeat({});
    }
    int recorded = m_transport.sweeps();
    for (const auto& column : m_columns) {
        column->annealer.poll();
        column->replay.poll();
        column->prover.poll();
        if (column->replay.isRecording())
            recorded = std::min(recorded, column->replay.timeline() ? column->replay.timeline()->recorded() : 0);
    }
    takeTurns();
    m_transport.advance(seconds, recorded);
}

} // namespace annealscope
