#pragma once

#include "shell/files/files.h"

#include <QDialog>

namespace annealscope {

/// Lets the user choose a figure and its controls, and copies the HTML that shows it in a page of their own.
class EmbedDialog : public QDialog {
    Q_OBJECT

public:
    static void ask(Session& session, Files& files, QWidget* window);

private:
    EmbedDialog(Session& session, Files& files);

    void showView(const QString& name);
    void copy(QWidget* window);

    Session& m_session;
    Files& m_files;
    Shared<Navigation> m_controls;
    QString m_view;
    QWidget* m_preview = new QWidget;
};

} // namespace annealscope
