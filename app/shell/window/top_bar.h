#pragma once

#include "shell/window/menus.h"

namespace annealscope {

/// Run, the puzzle, the page and the lesson.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(const Document& document, Shared<Navigation>& navigation, Files& files, const PlaybackActions& playback,
           const Menus& menus);
};

} // namespace annealscope
