#include "io/sheets/enclosures.h"

#include "io/disk/loading.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <QtEndian>

namespace annealscope {
namespace {

/// Copies the XML, but for what `replace` has dealt with. That is called at each token, and may read on.
QString rewritten(const QString& source, const std::function<bool(QXmlStreamReader&, QXmlStreamWriter&)>& replace)
{
    QString text;
    QXmlStreamWriter writer(&text);
    for (QXmlStreamReader reader(source); reader.readNext() != QXmlStreamReader::Invalid && !reader.atEnd();) {
        if (!reader.isStartDocument() && !replace(reader, writer))
            writer.writeCurrentToken(reader);
    }
    return text + u'\n';
}

} // namespace

bool isEnclosure(QStringView element)
{
    return QStringList{"file", "starter", "reference", "data", "answer"}.contains(element);
}

bool isSecret(const QXmlStreamReader& token)
{
    return token.isStartElement()
           && (token.name() == u"answer" || token.attributes().hasAttribute(QLatin1String("for")));
}

bool isPictureName(const QString& name)
{
    return name.endsWith(u".png", Qt::CaseInsensitive);
}

QString loadEnclosure(const QDir& folder, const QString& name)
try {
    // What is taken in ends up in hand-ins and links, so a sheet from someone else must not reach far.
    const QFileInfo file(folder, name);
    if (file.fileName() != name || name.contains(u'\\') || name.startsWith(u'.') || file.isSymLink() || !file.isFile())
        throw FileError(Tr::tr("There is no such file in the sheet's own folder."));
    if (file.size() > Sheet::mostBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(Sheet::mostBytes >> 20U));
    if (!isPictureName(name)) {
        static const QRegularExpression notInXml(QStringLiteral("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f]"));
        return loadSheetText(file.filePath()).replace(notInXml, " ");
    }
    QFile picture(file.filePath());
    if (!picture.open(QIODevice::ReadOnly))
        throw FileError(Tr::tr("The file cannot be opened: %1").arg(picture.errorString()));
    return QString::fromLatin1(picture.readAll().toBase64());
} catch (const FileError& error) {
    throw FileError(messageIn(excerpt(name), error));
}

QString loadSheetText(const QString& path)
{
    return QString::fromUtf8(loadText(path)).replace("\r\n", "\n").replace(u'\r', u'\n');
}

QString unindented(const QString& text)
{
    QStringList lines = text.split(u'\n');
    const auto isBlank = [](const QString& line) { return QStringView(line).trimmed().isEmpty(); };
    lines.remove(0, std::ranges::find_if_not(lines, isBlank) - lines.begin());
    while (!lines.isEmpty() && isBlank(lines.back()))
        lines.removeLast();
    qsizetype shared = text.size();
    for (const QString& line : std::as_const(lines)) {
        if (!isBlank(line))
            shared = std::min<qsizetype>(
                shared, std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin());
    }
    QString result;
    for (const QString& line : std::as_const(lines))
        result += line.mid(shared) + u'\n';
    return result;
}

QByteArray pictureFrom(const QString& encoded)
{
    constexpr quint32 mostPixelsAcross = 2000;
    constexpr int placeOfWidth = 16;
    QByteArray png = QByteArray::fromBase64(encoded.toLatin1());
    if (!png.startsWith("\x89PNG\r\n\x1a\n") || png.size() < placeOfWidth + 8)
        throw FileError(Tr::tr("This is not a PNG picture."));
    for (const int place : {placeOfWidth, placeOfWidth + 4}) {
        if (qFromBigEndian<quint32>(png.constData() + place) > mostPixelsAcross)
            throw FileError(Tr::tr("A picture may be up to %1 pixels wide and high.").arg(mostPixelsAcross));
    }
    return png;
}

QString withEnclosures(const QString& source, const QMap<QString, QString>& files)
{
    return rewritten(source, [&](QXmlStreamReader& reader, QXmlStreamWriter& writer) {
        if (!reader.isStartElement() || !isEnclosure(reader.name()))
            return false;
        const QString name = reader.attributes().value(QLatin1String("name")).toString().simplified();
        writer.writeCurrentToken(reader);
        const QString own = reader.readElementText();
        writer.writeCDATA(own.trimmed().isEmpty() ? u'\n' + files.value(name) : own);
        writer.writeEndElement();
        return true;
    });
}

QString textForStudents(const Sheet& sheet)
{
    bool hasMarkingData = false;
    for (const Step& step : sheet.steps) {
        for (const Task& task : step.tasks)
            hasMarkingData =
                hasMarkingData
                || (task.exercise && std::ranges::any_of(task.exercise->data, &Exercise::Data::isForMarking));
    }
    bool isChanged = false;
    const QString text = rewritten(sheet.source, [&](QXmlStreamReader& reader, QXmlStreamWriter& writer) {
        if (reader.isStartElement() && reader.name() == u"lab" && hasMarkingData && !sheet.lacksMarkingData) {
            writer.writeCurrentToken(reader);
            writer.writeAttribute("lacks", "marking");
            return true;
        }
        const bool isSecretFile =
            reader.isStartElement() && reader.name() == u"file"
            && sheet.secretFiles.contains(reader.attributes().value(QLatin1String("name")).toString().simplified());
        const bool isLeftOut = isSecret(reader) || isSecretFile || reader.isComment();
        if (isLeftOut && reader.isStartElement())
            reader.skipCurrentElement();
        isChanged = isChanged || isLeftOut;
        return isLeftOut;
    });
    return isChanged ? text : sheet.source;
}

} // namespace annealscope
