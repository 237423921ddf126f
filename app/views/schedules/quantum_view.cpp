#include "views/schedules/quantum_view.h"

#include "io/reports/advice.h"
#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <numeric>

namespace annealscope {

namespace {

constexpr int timeSteps = 300;

} // namespace

QuantumView::QuantumView(QuantumEvolution& quantum, std::function<void()> openExample)
    : m_quantum(quantum), m_figures(new FigureRow), m_refusal(described(paragraph(), "quantumRefusal", {})),
      m_evolution(new Plot("evolutionPlot", tr("Probabilities as they evolve"))),
      m_states(new Plot("statesPlot", tr("Each state's probability at the end"))),
      m_levels(new Plot("levelsPlot", tr("The lowest levels"))),
      m_success(new Plot("successPlot", tr("Success against the annealing time")))
{
    m_slider = slider("quantumSlider", tr("Annealing time"), [this](int step) {
        if (m_quantum.space())
            m_quantum.setTime(format::tidy(QuantumEvolution::shortestTime
                                           * std::pow(m_quantum.lastTime() / QuantumEvolution::shortestTime,
                                                      static_cast<double>(step) / timeSteps)));
    });
    m_slider->setRange(0, timeSteps);
    m_slider->setSingleStep(timeSteps / 60);
    m_time =
        new NumberField("quantumTime", tr("Annealing time"), tr("The time τ in which s goes from 0 to 1, with ħ = 1."),
                        {0, 1e9}, NumberField::Kind::Real, [this](double time) { m_quantum.setTime(time); });
    auto* equation = new Caption("", 1, 0.9);
    equation->say(tr("No sampling: Schrödinger's equation for H = s E − (1 − s) Σσx"), Tone::Muted);
    QBoxLayout* controls =
        column({row({label(tr("Annealing time")), {m_slider, 1}, m_time->withWidth(5)}), equation}, 0);
    m_contents = group(column({panels({{controls, !isNarrow()}, {m_figures, !isNarrow()}}, isNarrow() ? gap : 3 * gap),
                               {panels({{m_evolution, 1}, {m_levels, 1}}, gap), 1},
                               {panels({{m_states, 1}, {m_success, 1}}, gap), 1}}));
    m_refusal->setAlignment(Qt::AlignCenter);
    m_refused = group(column(
        {spacer, m_refusal,
         row({spacer, button("quantumExample", tr("Open a 4×4 Sudoku that fits"), {}, std::move(openExample)), spacer}),
         spacer},
        2 * gap));
    setLayout(column({m_contents, m_refused}));
    follow(this, {&quantum}, [this] { refresh(); });
}

void QuantumView::refresh()
{
    const StateSpace* space = m_quantum.space();
    m_contents->setVisible(space != nullptr);
    m_refused->setVisible(space == nullptr);
    m_refusal->setText(m_quantum.refusal());
    if (!space)
        return;
    m_time->setValue(m_quantum.time());
    if (!m_slider->isSliderDown())
        m_slider->setValue(qRound(timeSteps
                                  * std::clamp(std::log(m_quantum.time() / QuantumEvolution::shortestTime)
                                                   / std::log(m_quantum.lastTime() / QuantumEvolution::shortestTime),
                                               0.0, 1.0)));
    refreshFigures();
    const QString notice = !m_quantum.refusal().isEmpty()                  ? m_quantum.refusal()
                           : !m_quantum.isCurrent() && !m_quantum.isBusy() ? tr("Stopped")
                           : !m_quantum.anneal()                           ? tr("Working it out…")
                                                                           : QString();
    Chart evolution = evolutionChart(*space);
    Chart states = statesChart(*space);
    evolution.notice = notice;
    states.dimmed = !notice.isEmpty();
    m_evolution->setChart(std::move(evolution));
    m_states->setChart(std::move(states));
    m_levels->setChart(levelsChart(*space));
    m_success->setChart(successChart());
}

void QuantumView::refreshFigures()
{
    const QString none = QStringLiteral("–");
    const auto& anneal = m_quantum.anneal();
    const auto& spectrum = m_quantum.spectrum();
    const bool isKnown = anneal && m_quantum.refusal().isEmpty();
    m_figures->setFigures(
        {{"groundProbability", tr("Quantum success"),
          isKnown ? format::percent(anneal->evolution.groundProbability()) : none,
          tr("The probability of measuring a ground state at the end."),
          m_quantum.isCurrent() ? Tone::Accent : Tone::Muted},
         {"thermalProbability", tr("Thermal success"), isKnown ? format::percent(anneal->thermal) : none,
          tr("The exact chance of a cooling with one sweep for each unit of time. The two clocks are not the same, so "
             "compare the shapes."),
          m_quantum.isCurrent() ? Tone::Plain : Tone::Muted},
         {"minimumGap", tr("Minimum gap"),
          spectrum ? tr("%1 at s = %2")
                         .arg(format::rounded(spectrum->minimumGap), QString::number(spectrum->minimumGapAt, 'f', 2))
                   : none,
          tr("The least distance from the lowest level to the first that does not end in a ground state. The narrower "
             "it is, the slower the anneal must be."),
          Tone::Plain, 3}});
}

Chart QuantumView::evolutionChart(const StateSpace& space) const
{
    Chart chart{.x = {tr("Progress s = t / τ")}, .y = Axis::around(tr("Probability"), 0, 1, Axis::Scale::Percent)};
    for (int level = std::min<int>(Evolution::levelsKept, static_cast<int>(space.levels().size())) - 1;
         m_quantum.anneal() && level >= 0; --level) {
        Series& series = chart.series.emplace_back(Series{
            Series::Kind::Line, Theme::of(this).series(level),
            tr("E = %1 (states: %2)").arg(format::value(space.levels()[level]), format::count(space.statesAt(level)))});
        for (const Evolution::Point& point : m_quantum.anneal()->evolution.points) {
            series.x.push_back(point.s);
            series.y.push_back(point.probabilities[level]);
        }
    }
    return chart;
}

Chart QuantumView::statesChart(const StateSpace& space) const
{
    constexpr int mostStates = 64;
    const int count = std::min(space.size(), mostStates);
    Series ground{Series::Kind::Bars, Theme::of(this).on};
    Series excited{Series::Kind::Bars, Theme::of(this).muted};
    std::vector<int> states(m_quantum.anneal() ? space.size() : 0);
    std::iota(states.begin(), states.end(), 0);
    std::ranges::partial_sort(states, states.begin() + std::min<int>(count, static_cast<int>(states.size())), {},
                              [&](int state) { return std::pair(space.levelOf(state), state); });
    double most = 0;
    for (int rank = 0; rank < count && !states.empty(); ++rank) {
        Series& series = space.levelOf(states[rank]) == 0 ? ground : excited;
        series.x.push_back(rank + 1);
        most = std::max(most, series.y.emplace_back(m_quantum.anneal()->evolution.probabilities[states[rank]]));
    }
    return {{tr("The %1 lowest of %2 states, at the end").arg(count).arg(format::count(space.size())), 0, count + 1.0,
             Axis::Scale::Count},
            {tr("Probability"), 0, std::max(most, 1e-6) * 1.1, Axis::Scale::Percent},
            {},
            {ground, excited}};
}

Chart QuantumView::levelsChart(const StateSpace& space) const
{
    const Theme theme = Theme::of(this);
    Chart chart{.x = {tr("Progress s = t / τ")}, .y = {tr("Above the lowest level")}};
    const std::optional<Spectrum>& spectrum = m_quantum.spectrum();
    if (!spectrum) {
        chart.notice = !hasGap(space) ? whyNoGap(space) : m_quantum.isBusy() ? tr("Working it out…") : tr("Stopped");
        return chart;
    }
    double highest = 0;
    for (std::size_t level = 0; level < spectrum->points.front().levels.size(); ++level) {
        const bool endsLowest = static_cast<int>(level) < space.statesAt(0);
        Series& series = chart.series.emplace_back(Series{
            level > 0 && endsLowest ? Series::Kind::Trace : Series::Kind::Line, endsLowest ? theme.on : theme.muted});
        for (const Spectrum::Point& point : spectrum->points) {
            series.x.push_back(point.s);
            highest = std::max(highest, series.y.emplace_back(point.levels[level]));
        }
    }
    chart.series.push_back({Series::Kind::Estimates,
                            theme.difference,
                            tr("minimum gap"),
                            {spectrum->minimumGapAt, spectrum->minimumGapAt},
                            {0, spectrum->minimumGap}});
    chart.y = Axis::around(chart.y.label, 0, highest);
    return chart;
}

Chart QuantumView::successChart() const
{
    const Theme theme = Theme::of(this);
    Series quantum{Series::Kind::Line, theme.on, tr("quantum")};
    Series thermal{.colour = theme.difference, .name = tr("thermal, 1 sweep per unit"), .style = Qt::DashLine};
    for (const QuantumEvolution::Success& point : m_quantum.curve()) {
        quantum.x.push_back(point.time);
        quantum.y.push_back(point.quantum);
        thermal.y.push_back(point.thermal);
    }
    thermal.x = quantum.x;
    return {.x = Axis::around(tr("Annealing time τ"), QuantumEvolution::shortestTime, m_quantum.lastTime(),
                              Axis::Scale::Logarithmic),
            .y = Axis::around(tr("Success"), 0, 1, Axis::Scale::Percent),
            .series = {thermal, quantum},
            .shading = Shading{Qt::Horizontal, m_quantum.time() / 1.04, m_quantum.time() * 1.04}};
}

} // namespace annealscope
