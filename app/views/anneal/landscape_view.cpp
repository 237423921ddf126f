#include "views/anneal/landscape_view.h"

#include "io/text/format.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QPainter>

namespace annealscope {

/// With a ring where the read is now.
class LandscapeView::Map : public Plot {
public:
    using Plot::Plot;

    void setPlace(std::optional<QPointF> place)
    {
        m_place = place;
        update();
    }

protected:
    void paintOverlay(QPainter& painter, const Theme& theme) override
    {
        if (!m_place)
            return;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.ink, 2.5 * theme.scale));
        painter.drawEllipse(pixelOf(*m_place), 6 * theme.scale, 6 * theme.scale);
        painter.restore();
    }

private:
    std::optional<QPointF> m_place;
};

LandscapeView::LandscapeView(const LandscapeSurvey& survey, const Replay& replay)
    : m_survey(survey), m_replay(replay),
      m_map(new Map("landscapePlot", tr("Energy by distance from the best known state"))),
      m_path(new Plot("barrierPlot", tr("Energy along a path to the best known state"))),
      m_note(new Caption("landscapeNote", 3, 0.92))
{
    setLayout(column({{row({{m_map, 3}, {m_path, 2}}, 0), 1}, m_note}, 0));
    follow(this, {&survey}, [this] {
        refreshMap();
        refreshPath();
    });
    follow(this, {&survey, &replay.moved}, [this] {
        const Moment* moment = m_replay.moment();
        const bool isKnown =
            moment && !m_survey.journey().trail.empty() && moment->state.size() == m_survey.reference().size();
        m_map->setPlace(
            isKnown ? std::optional(QPointF(distanceBetween(moment->state, m_survey.reference()), moment->energy))
                    : std::nullopt);
    });
}

Axis LandscapeView::energyAxis(double least, double most) const
{
    const Run* run = m_replay.annealer().run();
    return Axis::around(tr("Energy"), least, most,
                        run && run->problem->domain().hasObjective() ? Axis::Scale::Linear : Axis::Scale::Energy);
}

void LandscapeView::refreshMap()
{
    const Theme theme = Theme::of(this);
    Series trail{Series::Kind::Line, faded(theme.on, 0.8), tr("this read")};
    Series ends{Series::Kind::Points, faded(theme.broken, 0.45), tr("ends of %1 reads").arg(m_survey.ends().size())};
    const std::vector<double>& path = m_survey.journey().path;
    double farthest = 1;
    double least = path.empty() ? 0 : path.back();
    double most = least;
    const auto fill = [&](Series& series, std::span<const LandscapePoint> points) {
        for (const auto& [distance, energy] : points) {
            series.x.push_back(distance);
            series.y.push_back(energy);
            farthest = std::max<double>(farthest, distance);
            least = std::min(least, energy);
            most = std::max(most, energy);
        }
    };
    if (!path.empty()) {
        fill(trail, m_survey.journey().trail);
        fill(ends, m_survey.ends());
    }
    const Annealer& annealer = m_replay.annealer();
    m_map->setChart({.x = Axis::around(tr("Bits from the best known state"), 0, farthest, Axis::Scale::Whole),
                     .y = energyAxis(least, most),
                     .series = path.empty() ? std::vector<Series>() : std::vector{ends, trail},
                     .notice = !path.empty()                            ? QString()
                               : annealer.isBusy() || m_survey.isBusy() ? tr("Measuring…")
                                                                        : tr("Press Run."),
                     .legend = Qt::TopLeftCorner});
}

void LandscapeView::refreshPath()
{
    const std::vector<double>& energies = m_survey.journey().path;
    Series line{Series::Kind::Line, Theme::of(this).success, {}, {}, energies};
    for (std::size_t flips = 0; flips < energies.size(); ++flips)
        line.x.push_back(static_cast<double>(flips));
    const auto [least, most] =
        energies.empty() ? std::ranges::minmax_result<double>{0, 1} : std::ranges::minmax(energies);
    m_path->setChart({.x = Axis::around(tr("Flips from this read's end"), 0,
                                        std::max<double>(std::ssize(energies) - 1, 1), Axis::Scale::Whole),
                      .y = Axis::around(tr("Energy"), least, most),
                      .series = {line},
                      .dimmed = energies.size() < 2});
    if (energies.empty() || !m_replay.annealer().run()
        || std::ssize(m_survey.reference()) != m_replay.annealer().run()->problem->full().size())
        return m_note->say({});
    const Problem& problem = *m_replay.annealer().run()->problem;
    const bool isFromSolution = !problem.domain().hasObjective() && problem.isFeasible(m_survey.reference());
    QString note = isFromSolution ? tr("Left: every point is measured, from a solution.")
                                  : tr("Left: every point is measured, but a better state may exist.");
    if (energies.size() == 1) {
        note += u' ' + tr("This read ends at the best known state.");
    } else {
        note += u' '
                + tr("Right: this read ends %1 flips away, and this path climbs %2 on the way. That is an upper bound "
                     "on the barrier: a lower path may exist.")
                      .arg(format::count(std::ssize(energies) - 1), format::value(most - energies.front()));
    }
    m_note->say(note, Tone::Muted);
}

} // namespace annealscope
