#include "views/results/solutions_view.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {

SolutionsView::SolutionsView()
    : m_summary(new Caption("solutionsSummary")),
      m_other(described(new QSpinBox, "otherSolution", tr("The board to compare with the first")))
{
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        auto* caption = new Caption("solutionCaption", 2, 0.9);
        caption->setAlignment(Qt::AlignCenter);
        auto* board = new BitsView("solution", side == 0 ? tr("First solution") : tr("Other solution"));
        m_sides[side] = {group(column({{board, 1}, caption}, 0)), caption, board};
        const auto replay = [this, side] {
            if (!m_isProof)
                emit readChosen(m_found[indexOn(side)].second.firstRead);
        };
        connect(board, &BitsView::clicked, this, replay);
        connect(board, &BitsView::entered, this, replay);
    }
    m_other->setMinimum(2);
    connect(m_other, &QSpinBox::valueChanged, this, &SolutionsView::refresh);
    auto* boards = group(row({{m_sides[0].box, 1}, {m_sides[1].box, 1}}));
    setLayout(column({row({{m_summary, 1}, m_other}), {boards, 1}}, 2));
}

void SolutionsView::setFindings(const Run* run, const Proof* proof, const std::shared_ptr<const Problem>& problem)
{
    m_problem = run ? run->problem : problem;
    m_found.clear();
    if (run)
        m_found.assign(run->tally.answers().begin(), run->tally.answers().end());
    std::ranges::sort(m_found, {}, [](const auto& found) { return found.second.firstRead; });
    const std::size_t sampled = run && run->problem->source() == problem->source() ? m_found.size() : 0;
    m_isProof = proof && proof->answers.size() > sampled;
    if (m_isProof) {
        m_problem = problem;
        m_found.clear();
        for (const Answer& solution : proof->answers)
            m_found.emplace_back(solution, Sightings());
    }
    const QSignalBlocker blocker(m_other);
    m_other->setMaximum(std::max(static_cast<int>(m_found.size()), 2));
    refresh();
}

void SolutionsView::refresh()
{
    m_other->setVisible(m_found.size() > 2);
    std::vector<int> differing;
    for (int place = 0; m_found.size() > 1 && place < std::ssize(m_found[0].first); ++place) {
        if (m_found[0].first[place] != m_found[indexOn(1)].first[place])
            differing.push_back(place);
    }
    const Wording& wording = kindOf(m_problem->domain()).wording();
    if (m_found.empty())
        m_summary->say(tr("No solution has come up."), Tone::Muted);
    else
        m_summary->say(wording.summary(m_found.size(), differing.size(), m_isProof));

    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        m_sides[side].box->setVisible(side < m_found.size());
        if (side >= m_found.size())
            continue;
        const auto& [answer, seen] = m_found[indexOn(side)];
        Scene scene = stateScene(m_problem, m_problem->encoding().completed(m_problem->domain().encode(answer)),
                                 {HeatmapMode::Digits});
        scene.litPlaces = differing;
        m_sides[side].board->setScene(std::move(scene));
        m_sides[side].caption->say(m_isProof ? tr("Not from sampling")
                                             : wording.phrases()
                                                   .solutionCaption.arg(indexOn(side) + 1)
                                                   .arg(format::count(seen.count))
                                                   .arg(seen.firstRead + 1),
                                   Tone::Muted);
    }
}

} // namespace annealscope
