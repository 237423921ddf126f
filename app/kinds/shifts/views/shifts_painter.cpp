#include "io/text/format.h"
#include "kinds/qubo/views/grid_painter.h"

#include "annealscope/kinds/shifts/shifts_domain.h"

namespace annealscope {
namespace {

/// People by nights, with what each night costs them, and each person's slack bits.
class ShiftsPainter : public GridPainter {
    Q_DECLARE_TR_FUNCTIONS(ShiftsPainter)

public:
    explicit ShiftsPainter(const Problem& problem) : GridPainter(problem, gridOf(problem.encoding())) {}

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"■", theme.on, tr("works that night")},
                {u"3", theme.ink, tr("its cost")},
                {u"(2)", theme.muted, tr("needs two")},
                {u"□", theme.broken, tr("broken rule")}};
    }

protected:
    [[nodiscard]] QString textOf(const Canvas& canvas, int bit) const override
    {
        const Encoding& encoding = canvas.scene.problem->encoding();
        if (!encoding.isSlack(bit))
            return format::rounded(canvas.scene.problem->objective()->linear(bit));
        const Penalty& load = encoding.penalties()[encoding.ownerOfSlack(bit)];
        return format::signedValue(load.slackValues()[bit - load.firstSlack]);
    }

private:
    [[nodiscard]] static LabelGrid gridOf(const Encoding& encoding)
    {
        const Domain& domain = encoding.domain();
        const Roster& roster = as<ShiftsDomain>(domain).roster();
        LabelGrid grid{.size = {roster.nights(), roster.people()}, .tableHeight = roster.people()};
        for (int bit = 0; bit < encoding.size(); ++bit) {
            if (!encoding.isSlack(bit)) {
                grid.places.emplace_back(bit % roster.nights(), bit / roster.nights());
                continue;
            }
            const int load = encoding.ownerOfSlack(bit);
            const QPoint place(roster.nights() + 1 + bit - encoding.penalties()[load].firstSlack,
                               domain.statement.constraints[load].members.front() / roster.nights());
            grid.size.setWidth(std::max(grid.size.width(), place.x() + 1));
            grid.places.push_back(place);
        }
        for (int person = 0; person < roster.people(); ++person)
            grid.rowHeadings.push_back({{0, person}, QString::fromStdString(ShiftsDomain::personName(person))});
        for (int night = 0; night < roster.nights(); ++night)
            grid.columnHeadings.push_back(
                {{night, 0},
                 QString::number(night + 1)
                     + (roster.needed[night] == 1 ? QString() : QStringLiteral(" (%1)").arg(roster.needed[night]))});
        if (grid.size.width() > roster.nights())
            grid.columnHeadings.push_back(
                {{roster.nights() + 1, 0}, tr("slack"), grid.size.width() - roster.nights() - 1});
        return grid;
    }
};

} // namespace

std::unique_ptr<ScenePainter> shiftsPainter(const Problem& problem)
{
    return std::make_unique<ShiftsPainter>(problem);
}

} // namespace annealscope
