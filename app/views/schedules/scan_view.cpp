#include "views/schedules/scan_view.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/schedules/score_cells.h"

namespace annealscope {

ScanView::ScanView(Scanner& scanner, const Document& document)
    : m_scanner(scanner), m_document(document), m_progress(new ProgressLine),
      m_table(new TextTable("scanTable", tr("Scan results"), ScoreCells::columns(tr("Value")))),
      m_plot(new Plot("scanPlot", tr("Scan")))
{
    m_setting = comboBox("scanSetting", tr("The setting to scan"), {}, [this](int index) {
        m_scanner.setRequest(requestFor(scannableSettings(m_document.domain(), m_document.settings()).at(index)));
    });
    m_from = makeEnd("scanFrom", tr("From"), &std::pair<double, double>::first);
    m_to = makeEnd("scanTo", tr("To"), &std::pair<double, double>::second);
    m_steps = new NumberField("scanSteps", tr("Steps"), tr("How many values to try, both ends included."),
                              {1, mostScanPoints}, NumberField::Kind::Whole, [this](double steps) {
                                  ScanRequest request = m_scanner.request();
                                  request.steps = static_cast<int>(steps);
                                  m_scanner.setRequest(request);
                              });
    m_start = button("scan", {}, tr("Run every value with the fast engine."),
                     [this] { m_scanner.isBusy() ? m_scanner.stop() : m_scanner.start(); });
    QLayout* controls = wrappingRow({m_setting, row({m_from, label(QStringLiteral("–")), m_to}),
                                     row({label(tr("Steps")), m_steps->withWidth(3.2)}), m_start, spacer});
    setLayout(column({controls, m_progress, {panels({{m_plot, 3}, {m_table, 2}}, gap), 1}}, 2));
    follow(this, {&scanner, &document}, [this] {
        refreshControls();
        refreshResults();
    });
}

QString ScanView::titleOf(const Parameter& setting) const
{
    if (!setting.dial.empty())
        return QString::fromStdString(setting.name);
    if (setting.family.empty())
        return Scan{setting}.keepsBudget() ? tr("Sweeps, on one budget") : translated(setting.title);
    return tr("Weight (%1)").arg(Descriptions::family(m_document.domain(), setting.family));
}

NumberField* ScanView::makeEnd(const char* id, const QString& name, double std::pair<double, double>::* end)
{
    auto* field = new NumberField(id, name, name, limits::beta, NumberField::Kind::Real, [this, end](double value) {
        ScanRequest request = m_scanner.request();
        request.range = m_scanner.range();
        (*request.range).*end = value;
        m_scanner.setRequest(request);
    });
    return field->withWidth(5.4);
}

void ScanView::refreshControls()
{
    const ScanRequest& request = m_scanner.request();
    QStringList names;
    int current = -1;
    for (const Parameter& setting : scannableSettings(m_document.domain(), m_document.settings())) {
        if (setting.name == request.setting) {
            current = static_cast<int>(names.size());
            // The ends are typed one at a time, so a method's limits are held against them only at the start.
            for (NumberField* end : {m_from, m_to})
                end->setLimit(setting.isOwn() ? limits::beta : setting.limit);
        }
        names << titleOf(setting);
    }
    setItems(m_setting, names, current);
    m_from->setValue(m_scanner.range().first);
    m_to->setValue(m_scanner.range().second);
    m_steps->setValue(request.steps);
    m_start->setText(m_scanner.isBusy() ? tr("Stop") : tr("Scan"));
    const double done = static_cast<double>(m_scanner.points().size())
                        / std::max<double>(1, static_cast<double>(m_scanner.scan().values.size()));
    m_progress->setShare(m_scanner.isBusy() ? std::optional(done) : std::nullopt);
}

Chart ScanView::successChart(bool hasGoal) const
{
    // On one budget the reads differ in number, so it is the successes that compare, not their rate.
    const bool countsSuccesses = m_scanner.scan().keepsBudget();
    Series series{Series::Kind::Estimates, Theme::of(this).on};
    for (const auto& [value, score] : m_scanner.points()) {
        const double scale = countsSuccesses ? score.reads : 1;
        series.x.push_back(value);
        series.y.push_back(hasGoal ? score.rate() * scale : score.meanEnergy);
        if (hasGoal) {
            series.low.push_back(score.rateInterval().low * scale);
            series.high.push_back(score.rateInterval().high * scale);
        }
    }
    return {.y = !hasGoal ? Axis::around(tr("Mean energy"), std::ranges::min(series.y), std::ranges::max(series.y))
                 : countsSuccesses
                     ? Axis::around(tr("Successes"), 0, std::ranges::max(series.high))
                     : Axis::around(tr("Success rate"), 0, std::ranges::max(series.high), Axis::Scale::Percent),
            .series = {series}};
}

Chart ScanView::feasibilityChart() const
{
    const Theme theme = Theme::of(this);
    Series feasible{Series::Kind::Estimates, theme.success, tr("feasible")};
    Series mean{.kind = Series::Kind::Estimates, .colour = theme.on, .name = tr("mean"), .usesRightAxis = true};
    Series best{.colour = theme.on, .name = tr("best"), .style = Qt::DotLine, .usesRightAxis = true};
    for (const auto& [value, score] : m_scanner.points()) {
        const auto [low, high] = wilsonInterval(score.feasibleReads, score.reads);
        feasible.x.push_back(value);
        feasible.y.push_back(static_cast<double>(score.feasibleReads) / score.reads);
        feasible.low.push_back(low);
        feasible.high.push_back(high);
        if (score.meanObjective) {
            mean.x.push_back(value);
            mean.y.push_back(*score.meanObjective);
            best.y.push_back(*score.bestObjective);
        }
    }
    best.x = mean.x;
    std::vector<double> all = mean.y;
    all.insert(all.end(), best.y.begin(), best.y.end());
    const auto [least, most] = all.empty() ? std::ranges::minmax({0.0, 1.0}) : std::ranges::minmax(all);
    Chart chart{.y = Axis::around(tr("Feasible"), 0, 1, Axis::Scale::Percent),
                .right = Axis::around(tr("Objective"), least, most),
                .series = {best, mean, feasible}};
    chart.y.ticks = {0, 0.25, 0.5, 0.75, 1};
    chart.y.colour = theme.success;
    chart.right->colour = theme.on;
    return chart;
}

void ScanView::refreshResults()
{
    const std::vector<ScanPoint>& points = m_scanner.points();
    const Scan& scan = m_scanner.scan();
    const bool isStale = !points.empty() && m_scanner.isStale();
    const Domain& domain = isStale ? *m_scanner.setup().domain : m_document.domain();
    const bool hasGoal = !domain.hasObjective() || (isStale ? m_scanner.setup() : m_document.setup()).settings.target;
    ScoreCells::arrange(*m_table, domain, hasGoal);
    m_table->setEnabled(!isStale);
    m_table->setRows(static_cast<int>(points.size()), [points, hasGoal](int line) {
        return ScoreCells::cells(format::value(points[line].value), points[line].score, hasGoal);
    });
    Chart chart;
    if (!points.empty()) {
        const bool showsFeasibility =
            domain.hasObjective() && domain.hasConstraints() && (!hasGoal || scan.isOfWeight());
        const auto [least, most] = std::ranges::minmax(scan.values);
        const QString name = scan.keepsBudget()  ? tr("Sweeps in a read")
                             : scan.isOfWeight() ? tr("Weight")
                                                 : titleOf(scan.setting);
        chart = showsFeasibility ? feasibilityChart() : successChart(hasGoal);
        chart.x = Axis::around(name, least, most,
                               scan.keepsBudget() || (least > 0 && most >= 30 * least) ? Axis::Scale::Logarithmic
                                                                                       : Axis::Scale::Linear);
    }
    chart.notice = isStale ? tr("Out of date. Press Scan.")
                   : points.empty() && !m_scanner.isBusy()
                       ? tr("Press Scan, to see how the outcome depends on this setting.")
                       : QString();
    m_plot->setChart(std::move(chart));
}

} // namespace annealscope
