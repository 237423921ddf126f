#pragma once

#include "io/qubo/model_export.h"
#include "shell/dialogs/dialogs.h"
#include "shell/files/animation.h"
#include "shell/session/session.h"

#include <QMenu>

namespace annealscope {

/// Takes what is on screen out of the program.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Session& session, QWidget* window) : m_session(session), m_window(window) {}

    /// Lists all that can be exported now.
    void fill(QMenu& menu);
    void addPictureEntries(QMenu& menu, QWidget* view);
    void copyCommandLine();

    /// The watched read, which must be on record.
    void writeAnimation(const QString& target, int firstSweep, int lastSweep);

private:
    void copyPicture(QWidget& view);
    void savePicture(QWidget& view);
    void saveAnimation();
    void saveTrace();
    void saveRuns(const QString& name, void (*write)(QIODevice&, std::span<const NamedRun>));
    void saveSamples();
    void saveScan();
    void saveModel(ModelScope scope);
    void saveCsv(const QString& name, FileJobs::Writer writer);
    [[nodiscard]] Animation animation() const;

    Session& m_session;
    QWidget* m_window;
};

} // namespace annealscope
