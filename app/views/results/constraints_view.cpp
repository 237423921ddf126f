#include "views/results/constraints_view.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/theme.h"

namespace annealscope {

ConstraintsView::ConstraintsView()
    : TextTable(
          "breaches", tr("Constraints that reads break"),
          {{tr("Constraint"), {}, true},
           {tr("Broken in"), tr("The reads whose final state breaks it. The answer is checked, and not the energy.")},
           {tr("Share")}})
{
}

std::optional<int> ConstraintsView::constraintAt(int row) const
{
    return row >= 0 && row < std::ssize(m_breaches) ? std::optional(m_breaches[row].constraint) : std::nullopt;
}

void ConstraintsView::setRun(const Run* run)
{
    m_breaches = run ? breachesOf(run->tally) : std::vector<Breach>();
    setEmptyText(run && run->tally.size() > 0 ? tr("Every read keeps every constraint.") : tr("Press Run."));
    setTitle(0, run && run->problem->domain().isInferred() ? tr("Group, as inferred") : tr("Constraint"));
    setRows(static_cast<int>(m_breaches.size()),
            [breaches = m_breaches, problem = run ? run->problem : nullptr, all = run ? run->tally.size() : 0,
             theme = Theme::of(this)](int line) {
                const auto [constraint, reads] = breaches[line];
                const bool isSoft = problem->domain().statement.constraints[constraint].softWeight.has_value();
                const QString name = Descriptions::constraint(*problem, constraint);
                return std::vector<Cell>{
                    isSoft && !problem->domain().isInferred() ? tr("%1 (soft)").arg(name) : name,
                    format::count(reads),
                    {format::percent(static_cast<double>(reads) / all), isSoft ? theme.muted : theme.broken}};
            });
}

} // namespace annealscope
