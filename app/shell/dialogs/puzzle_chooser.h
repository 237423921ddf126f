#pragma once

#include "shell/dialogs/dialogs.h"

namespace annealscope {

class PuzzleChooser {
    Q_DECLARE_TR_FUNCTIONS(PuzzleChooser)

public:
    /// The answer counts from 0.
    static void ask(QWidget* parent, const std::shared_ptr<const PuzzleList>& puzzles, Dialogs::Then<int> then);
};

} // namespace annealscope
