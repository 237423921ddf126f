#pragma once

#include <QListWidget>
#include <QPlainTextEdit>

namespace annealscope {

/// Offers the names and keywords that go on from what is being typed. It is a child of the editor and no popup, so
/// it never takes the keyboard, and Enter still starts a line.
class Completion : public QListWidget {
    Q_OBJECT

public:
    explicit Completion(QPlainTextEdit* editor);

    /// Shows itself if there is anything to offer at the editor's cursor.
    void offer();
    /// True for a key that it takes while it is shown: Tab, Escape, Up and Down.
    [[nodiscard]] bool wants(const QKeyEvent& key) const;
    void take(const QKeyEvent& key);

private:
    void complete();

    QPlainTextEdit* m_editor;
    qsizetype m_typed = 0;
};

} // namespace annealscope
