#pragma once

#include "shell/files/exports.h"
#include "shell/files/files.h"

#include <QMainWindow>

namespace annealscope {

/// The frame around the central widget: its title, its size, and what is dropped on it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    [[nodiscard]] Files& files() { return m_files; }
    [[nodiscard]] Exports& exports() { return m_exports; }
    /// Builds the widgets anew, with type that suits the room if presenting.
    void rebuild(QSize room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Q_SLOT void showGlossary(const QUrl& link);
    [[nodiscard]] bool wantsNarrow() const;
    void followAppearance();
    void refreshTitle();

    Session& m_session;
    Files m_files{m_session, this};
    Exports m_exports{m_session, this};
    Appearance m_built;
    bool m_isBuiltNarrow = false;
    bool m_focusCameByKey = false;
    bool m_mayClose = false;
};

} // namespace annealscope
