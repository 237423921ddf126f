#pragma once

#include "shell/files/exports.h"
#include "shell/files/files.h"

namespace annealscope {

/// All the widgets of the window, for one appearance. They hold no state, so another language,
/// theme or workspace simply gets a new central widget.
class CentralWidget : public QWidget {
    Q_OBJECT

public:
    CentralWidget(Session& session, Files& files, Exports& exports);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Exports& m_exports;
};

} // namespace annealscope
