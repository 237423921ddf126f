#include "views/schedules/work_view.h"

#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/plots/sweep_charts.h"

namespace annealscope {

WorkView::WorkView(const ScheduleTrials& trials, const Shared<Navigation>& navigation)
    : m_trials(trials), m_navigation(navigation), m_energy(new Plot("workEnergy", tr("Energy against temperature"))),
      m_fluctuation(new Plot("workFluctuation", tr("Fluctuation against temperature"))),
      m_acceptance(new Plot("workAcceptance", tr("Acceptance against temperature")))
{
    setLayout(panels({{m_energy, 1}, {m_fluctuation, 1}, {m_acceptance, 1}}, gap));
    follow(this, {&trials, &navigation}, [this] { refresh(); });
}

void WorkView::refresh()
{
    constexpr int maxPoints = 300;
    const ScheduleTrials::Trial& trial = m_trials.trials().front();
    const bool inTemperature = m_navigation->showsTemperature;
    const auto shown = [&](double beta) { return inTemperature ? 1 / beta : beta; };
    const Run* run = trial.result.get();

    Series energy{Series::Kind::Line, Theme::of(this).on};
    Series fluctuation = energy;
    Series acceptance = energy;
    const int rows = run ? run->statistics->rowCount() : 0;
    for (int line = 1; line < rows; line += rows / maxPoints + 1) {
        const double beta = run->plan->betas[run->statistics->sweepOfRow(line) - 1];
        if (beta == 0)
            continue;
        energy.x.push_back(shown(beta));
        energy.y.push_back(run->statistics->meanEnergy(line));
        fluctuation.y.push_back(run->statistics->energySpread(line));
        acceptance.y.push_back(run->statistics->acceptance(line));
    }
    fluctuation.x = acceptance.x = energy.x;

    const auto [least, most] = energy.x.empty() ? std::ranges::minmax({0.1, 10.0}) : std::ranges::minmax(energy.x);
    Chart chart{Axis::around(inTemperature ? tr("Temperature T") : tr("β (colder to the right)"), least, most,
                             Axis::Scale::Logarithmic)};
    chart.notice = trial.isCurrent ? QString() : tr("Out of date");
    if (const auto window = run ? freezingWindow(*run) : std::nullopt)
        chart.shading = Shading{Qt::Horizontal, shown(window->hotBeta), shown(window->coldBeta)};
    const auto fill = [&](Plot* plot, Axis axis, const QString& name, const Series& series) {
        chart.y = std::move(axis);
        chart.y.label = name;
        chart.series = {series};
        plot->setChart(chart);
    };
    fill(m_energy, SweepCharts::energyAxis({&run, 1}, {}), tr("Mean energy"), energy);
    fill(m_fluctuation, Axis::around({}, 0, fluctuation.y.empty() ? 1 : std::ranges::max(fluctuation.y)),
         tr("Standard deviation of E"), fluctuation);
    fill(m_acceptance, Axis::around({}, 0, 1, Axis::Scale::Percent), tr("Flips accepted"), acceptance);
}

} // namespace annealscope
