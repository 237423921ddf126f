#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace annealscope {

class StructureTest : public QObject {
    Q_OBJECT

    using Uses = QMap<QString, QSet<QString>>;

    /// For each folder of the sources, the other folders whose headers it includes.
    static Uses usesOfFolders()
    {
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read a raw string with a quote in it.
        static const QRegularExpression include("^#include \"([a-z_/]+)/[^/\"]+\"",
                                                QRegularExpression::MultilineOption);
        Uses uses;
        for (const QDir& root : {QDir(ANNEALSCOPE_SOURCE_DIR "/app"), QDir(ANNEALSCOPE_SOURCE_DIR "/core")}) {
            for (QDirIterator files(root.path(), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                const QString folder = root.relativeFilePath(files.fileInfo().path());
                for (const auto& match : include.globalMatch(
                         file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString())) {
                    if (match.captured(1) != folder)
                        uses[folder] << match.captured(1);
                }
            }
        }
        return uses;
    }

private slots:
    /// Folders that use none of those that are left are taken away, until only cycles and their users remain.
    void foldersDependOnEachOtherOneWay()
    {
        Uses left = usesOfFolders();
        QCOMPARE_GT(left.size(), 50);
        for (qsizetype before = 0; std::exchange(before, left.size()) != left.size();) {
            for (const QString& folder : left.keys()) {
                if (std::ranges::none_of(left[folder], [&](const QString& used) { return left.contains(used); }))
                    left.remove(folder);
            }
        }
        QCOMPARE(left.keys().join(u' '), "");
    }
};

const bool structureIsEntered = enterSuite<StructureTest>("structure");

} // namespace annealscope

#include "tst_structure.moc"
