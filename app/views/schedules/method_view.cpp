#include "views/schedules/method_view.h"

#include "io/text/messages.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/plots/plot.h"
#include "views/plots/sweep_charts.h"

namespace annealscope {

MethodView::MethodView(const Document& document, const ScheduleTrials& trials)
{
    QLabel* title = heading({}, 1.1);
    QLabel* text = paragraph({}, Tone::Muted);
    QLabel* chosen = described(paragraph({}, Tone::Accent), "chosenSettings", {});
    auto* plot = new Plot("methodPlot", tr("How the method did"));
    makeCard(this, column({title, text, chosen, {plot, 1}}, 2));
    follow(this, {&trials}, [=, this, &document, &trials] {
        const ScheduleTrials::Trial& trial = trials.trials().front();
        const Run* run = trial.isCurrent ? trial.result.get() : nullptr;
        const Settings& settings = document.settings();
        title->setText(Descriptions::method(settings));
        text->setText(translated(samplerOf(settings).declared.account));
        chosen->setText(Descriptions::methodSettings(run ? run->chosen.value_or(settings.method) : settings.method)
                            .join(QStringLiteral(" · ")));
        plot->setChart(run ? chartOf(*run) : Chart{.dimmed = true});
    });
}

Chart MethodView::chartOf(const Run& run) const
{
    if (run.swapRates.empty()) {
        const SweepRange range{0, run.sweeps()};
        const Run* shown = &run;
        Chart chart{SweepCharts::sweepAxis(range),
                    SweepCharts::energyAxis({&shown, 1}, {}),
                    {},
                    {SweepCharts::meanEnergy(*run.statistics, range)}};
        chart.y.label = tr("Mean energy");
        chart.series.front().colour = Theme::of(this).on;
        return chart;
    }
    Series rates{Series::Kind::Estimates, Theme::of(this).on, {}, {}, run.swapRates};
    for (std::size_t rung = 1; rung <= run.swapRates.size(); ++rung)
        rates.x.push_back(static_cast<double>(rung) + 0.5);
    return {Axis::around(tr("Between the rungs, from hot to cold"), 1, rates.x.back() + 0.5, Axis::Scale::Count),
            Axis::around(tr("Swaps accepted"), 0, 1, Axis::Scale::Percent),
            {},
            {rates}};
}

} // namespace annealscope
