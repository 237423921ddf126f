#pragma once

#include "annealscope/run/run.h"
#include "io/kinds/problem_kind.h"
#include "views/board/bits_view.h"
#include "views/kit/caption.h"

#include <QSpinBox>

namespace annealscope {

/// The boards that sampling found: the first beside any other, with the cells that differ lit.
class SolutionsView : public QWidget {
    Q_OBJECT

public:
    SolutionsView();

    /// Both may be null. The exact check's boards are shown where it has more than sampling found.
    void setFindings(const Run* run, const Proof* proof, const std::shared_ptr<const Problem>& problem);

signals:
    void readChosen(int read);

private:
    struct Side {
        QWidget* box;
        Caption* caption;
        BitsView* board;
    };

    [[nodiscard]] std::size_t indexOn(std::size_t side) const { return side == 0 ? 0 : m_other->value() - 1; }
    void refresh();

    std::shared_ptr<const Problem> m_problem;
    std::vector<std::pair<Answer, Sightings>> m_found;
    std::array<Side, 2> m_sides{};
    bool m_isProof = false;
    Caption* m_summary;
    QSpinBox* m_other;
};

} // namespace annealscope
