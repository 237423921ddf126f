#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "io/qubo/model_export.h"
#include "io/reports/csv.h"
#include "reading.h"
#include "support/starvation.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace annealscope {

class WritesTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;

private slots:
    void aWriteThatFailsAtAnyLengthLeavesTheOldFile()
    {
        NEEDS_LINUX();
        const Run run = solve(example("4x4").domain, {.reads = 3, .sweeps = 700});
        const Timeline timeline = recordRead(run, 0);
        const QByteArray experiment = experimentToJson({example("4x4")});
        const std::vector<std::function<void(QIODevice&)>> writers{
            [&](QIODevice& out) { out.write(experiment); },
            [&](QIODevice& out) { writeModel(out, *run.problem, ModelScope::Sampled, ExportFormat::Coo); },
            [&](QIODevice& out) { writeTraceCsv(out, timeline); }, // past a text stream's buffer
            [&](QIODevice& out) { out.write(QByteArray(70'000, 'x')); }};
        const QString path = m_folder.filePath("実験 1.anneal");
        for (const auto& writer : writers) {
            saveFile(path, writer);
            const QByteArray whole = bytesOf(path);
            saveFile(path, "old");
            const auto saveWithin = [&](qsizetype room) {
                const FullDisk full(room);
                return errorOf([&] { saveFile(path, writer); });
            };
            // Every length of a short file; of a long one, every length near its end and a spread of the rest.
            for (qsizetype room = 0; room < whole.size();
                 room += whole.size() - room < 2000 && (whole.size() < 2000 || whole.size() - room < 200) ? 1 : 127) {
                QVERIFY(saveWithin(room).contains("1.anneal: The file cannot be written"));
                QCOMPARE(bytesOf(path), "old");
            }
            QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), 1);
            QCOMPARE(saveWithin(whole.size()), "");
            QCOMPARE(bytesOf(path), whole);
        }
    }

    void aWriterThatThrowsOrIsStoppedLeavesTheOldFile()
    {
        const QString path = m_folder.filePath("kept");
        saveFile(path, "old");
        QCOMPARE(errorOf([&] {
                     saveFile(path, [](QIODevice& out) {
                         out.write("new");
                         throw FileError("no room");
                     });
                 }),
                 "no room");
        std::stop_source source;
        COMPARE_CONTAINS(errorOf([&] {
                             saveFile(
                                 path,
                                 [&](QIODevice& out) {
                                     out.write("new");
                                     source.request_stop();
                                 },
                                 source.get_token());
                         }),
                         "stopped");
        QCOMPARE(bytesOf(path), "old");
        COMPARE_CONTAINS(errorOf([&] { saveFile(m_folder.filePath("absent/a.anneal"), "new"); }),
                         "a.anneal: The file cannot be written");
    }

    void aPipeIsLeftAloneAndALinkIsFollowed()
    {
        NEEDS_LINUX();
        const QString pipe = m_folder.filePath("pipe");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        QVERIFY(QFile::link(pipe, m_folder.filePath("to pipe")));
        for (const QString& path : {pipe, m_folder.filePath("to pipe")})
            COMPARE_CONTAINS(errorOf([&] { saveFile(path, "new"); }), "a pipe");
        QVERIFY(QFileInfo::exists(pipe) && !QFileInfo(pipe).isFile());

        saveFile(m_folder.filePath("plain"), "old");
        QVERIFY(QFile::link(m_folder.filePath("plain"), m_folder.filePath("to plain")));
        saveFile(m_folder.filePath("to plain"), "new");
        QCOMPARE(bytesOf(m_folder.filePath("plain")), "new");
    }
};

const bool writesIsEntered = enterSuite<WritesTest>("writes");

} // namespace annealscope

#include "tst_writes.moc"
