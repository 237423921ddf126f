#pragma once

#include "shell/dialogs/dialogs.h"
#include "shell/files/classroom.h"
#include "shell/files/reloader.h"
#include "shell/session/session.h"

namespace annealscope {

/// Opens and saves the user's own work, and asks before any of it is dropped. A step that may have
/// to wait for the user or the disk takes `then`, which follows only if it succeeds.
class Files : public QObject {
    Q_OBJECT

public:
    using Then = Dialogs::Then<>;

    Files(Session& session, QWidget* window);

    Classroom classroom;

    /// The file that Save writes to; empty if it would ask.
    [[nodiscard]] const QString& path() const { return m_path; }

    void loadInstance(const Setup& setup, const Provenance& origin = {}, const Then& then = {});
    /// Into the workspace in view, which may be the lesson's.
    void loadExample(const QString& id);
    void askAndOpen();
    /// Of many puzzles the user picks one, unless `hasIndex` says that the options do.
    void open(const QString& path, const ReadOptions& options = {}, bool hasIndex = false, const Then& then = {});
    /// A puzzle or a model comes in as an edit, which can be undone. An experiment is opened.
    void paste(const QString& text, const Then& then = {});
    /// Opens a copy of unsaved work, as work that has no file.
    void recover(const QString& copy, const Then& then);
    /// Makes what was read the open work.
    void take(const std::shared_ptr<const Input>& input, const Provenance& origin, bool hasIndex, const Then& then = {},
              const QByteArray& fingerprint = {});

    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Asks before the open task's experiment is dropped.
    void resetTask();
    /// Leaves the lab for the first screen.
    void closeLab();
    void confirmClosing(const Then& then) { confirmDropping(&Document::isModified, then); }

    /// Reads the text of a table for a written model. With no path it asks for one.
    void readTable(const QString& path, const std::function<void(const QString&)>& take);
    /// Asks for a file, and verifies the model in view against it from then on.
    void askReference();
    void loadSchedule();
    void saveSchedule();

private:
    /// The path is empty for one that comes from a link.
    void openSheet(const std::function<Sheet()>& load, const QString& path, const Then& then);
    using Reader = std::function<Input(const ReadOptions&)>;

    void read(const Reader& reader, const Provenance& origin, bool hasIndex = false, const Then& then = {});
    void takeModel(Setup setup, const Provenance& origin, const QByteArray& fingerprint, const Then& then);
    /// Makes it the file that Save writes to, if saving there would lose nothing.
    bool adoptAsPlainFile(const QString& path);
    void takePuzzle(const PuzzleList& puzzles, int index, const Provenance& origin, const Then& then);
    /// Nothing unless the path is that of the open problem's plain file.
    [[nodiscard]] std::optional<PlainFile> plainFileAt(const QString& path) const;
    void saveTo(const QString& path, const Then& then);
    void confirmDropping(bool (Document::*isAtRisk)() const, const Then& then);

    Session& m_session;
    Document& m_document;
    QWidget* m_window;
    Reloader m_reloader{m_session, m_window};
    QString m_path;
    bool m_isPlain = false;   ///< True if that file holds only a puzzle, or a model's text.
    QByteArray m_fingerprint; ///< Of that file, as it was read or last written.
    QString m_lastSaved;      ///< The path of the latest save, which may be under way.
};

} // namespace annealscope
