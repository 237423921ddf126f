#include "model/jobs/comparison.h"

#include "io/experiment/examples.h"

#include <QRandomGenerator>

#include <numeric>

namespace annealscope {
namespace {

std::shared_ptr<const Problem> problemFor(const Setup& setup, std::span<const std::shared_ptr<const Problem>> built)
{
    const auto found = std::ranges::find_if(built, [&](const auto& problem) {
        return problem->subject() == setup.subject && problem->formulation() == setup.settings.formulation;
    });
    return found != built.end() ? *found : std::make_shared<const Problem>(setup.subject, setup.settings.formulation);
}

} // namespace

Comparison::Comparison(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] { sync({}); });
    sync({});
}

bool Comparison::isBusy() const
{
    return std::ranges::any_of(m_columns, [](const auto& column) {
        return column->annealer.isBusy() || column->replay.isBusy() || column->prover.isBusy();
    });
}

void Comparison::editSetups(const std::function<void(std::vector<Setup>&)>& change)
{
    std::vector<Setup> edited = setups();
    change(edited);
    m_document.edit([&](Experiment& contents) { contents.columns = std::move(edited); });
}

void Comparison::useFixtures()
{
    editSetups([](std::vector<Setup>& edited) { edited.clear(); });
}

void Comparison::add(const Setup& setup)
{
    if (size() < maxColumns)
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

    built.insert(built.begin(), m_document.problem());
    for (const auto& column : m_columns)
        built.push_back(column->problem);
    // A column that keeps its subject keeps its results, marked as stale if the settings differ.
    std::vector<std::unique_ptr<Column>> old = std::exchange(m_columns, {});
    bool sameColumns = wanted.size() == old.size();
    for (const Setup& setup : wanted) {
        const auto kept = std::ranges::find_if(
            old, [&](const auto& column) { return column && column->setup.subject == setup.subject; });
        sameColumns = sameColumns && kept - old.begin() == size();
        Column& column =
            *m_columns.emplace_back(kept != old.end() ? std::move(*kept) : std::make_unique<Column>(m_transport));
        if (!column.problem) {
            for (const Observable* part :
                 std::initializer_list<Observable*>{&column.annealer, &column.replay, &column.prover})
                connect(part, &Observable::changed, this, &Comparison::changed);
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
    emit changed();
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

void Comparison::run(std::span<const std::optional<SavedResult>> saved)
{
    int sweeps = 0;
    for (std::size_t index = 0; const auto& column : m_columns) {
        const bool isSaved = index < saved.size() && saved[index];
        column->annealer.start(column->problem, column->setup.settings,
                               isSaved ? saved[index]->reads : column->setup.settings.reads);
        ++index;
        sweeps = std::max(sweeps, column->annealer.run()->sweeps());
    }
    m_transport.reset(sweeps);
    m_transport.setPlaying(true);
}

void Comparison::stop()
{
    m_transport.setPlaying(false);
    for (const auto& column : m_columns) {
        column->annealer.stop();
        column->replay.stop();
        column->prover.stop();
    }
}

void Comparison::clear()
{
    const auto old = std::exchange(m_columns, {});
    Problems built;
    for (const auto& column : old)
        built.push_back(column->problem);
    sync(std::move(built));
    m_transport.reset(0);
}

void Comparison::poll(double seconds)
{
    int recorded = m_transport.sweeps();
    for (const auto& column : m_columns) {
        column->annealer.poll();
        column->replay.poll();
        column->prover.poll();
        if (column->replay.isRecording())
            recorded = std::min(recorded, column->replay.timeline() ? column->replay.timeline()->recorded() : 0);
    }
    m_transport.advance(seconds, recorded);
}

} // namespace annealscope
