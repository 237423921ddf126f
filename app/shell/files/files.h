#pragma once

#include "shell/session/session.h"

#include <QWidget>

namespace annealscope {

/// Opens and saves the user's own work, and asks before any of it is dropped.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Session& session, QWidget* window);

    /// The file that Save writes to; empty if it would ask.
    [[nodiscard]] const QString& path() const { return m_path; }

    void newPuzzle(Shape shape);
    /// Into the workspace in view, which may be the lesson's.
    void loadExample(const QString& id);
    void askAndOpen();
    void open(const QString& path, const ReadOptions& options = {});
    /// A puzzle replaces the givens as an edit that can be undone.
    void paste(const QString& text, const ReadOptions& options = {});
    /// Makes what was read the open work. Of many puzzles the user picks one, unless `index` says which.
    void take(const Input& input, const Provenance& origin, std::optional<int> index = {});

    /// These give false if the user cancels or the write fails.
    bool save();
    bool saveAs();
    [[nodiscard]] bool confirmClosing();

    void loadSchedule();
    void saveSchedule();

private:
    using Reader = std::function<Input(const ReadOptions&)>;

    void read(Reader reader, const Provenance& origin);
    void takePuzzle(const PuzzleList& puzzles, const Provenance& origin, std::optional<int> index);
    bool loadSubject(const Setup& setup, const Provenance& origin = {});
    bool saveTo(const QString& path);
    [[nodiscard]] bool confirmDropping(bool (Document::*isAtRisk)() const);

    Session& m_session;
    Document& m_document;
    QWidget* m_window;
    QString m_path;
};

} // namespace annealscope
