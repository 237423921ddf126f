#pragma once

#include "shell/exports.h"
#include "shell/files.h"

namespace annealscope {

/// All the widgets of the window, for one appearance. They hold no state, so another language,
/// theme or workspace simply gets a new desk.
class Desk : public QWidget {
    Q_OBJECT

public:
    Desk(Session& session, Files& files, Exports& exports);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Exports& m_exports;
};

} // namespace annealscope
