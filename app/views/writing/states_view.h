#pragma once

#include "model/pages/draft.h"
#include "views/kit/text_table.h"

namespace annealscope {

/// Every state of a QUBO of a few bits, with the lowest marked. A click puts one in the picture.
class StatesView : public TextTable {
    Q_OBJECT

public:
    static constexpr int mostBits = 12;

    explicit StatesView(const Draft& draft);

    [[nodiscard]] static bool canShow(const Problem& problem) { return problem.full().size() <= mostBits; }

private:
    void list();

    std::shared_ptr<const Problem> m_listed;
    std::vector<std::pair<double, annealscope::State>> m_states; ///< With their energies, in the order of the rows.
};

} // namespace annealscope
