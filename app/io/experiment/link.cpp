#include "io/experiment/link.h"

#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "io/text/error.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <QUrlQuery>
#include <QtEndian>

namespace annealscope {
namespace {

constexpr QLatin1String experimentKey("experiment=");
constexpr QLatin1String sheetKey("sheet=");
constexpr QByteArray::Base64Options base64 = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QString packedLink(const QUrl& site, QLatin1String key, const QByteArray& text, const QString& ifTooLong)
{
    QString link = QString::fromLatin1(site.toEncoded(QUrl::RemoveFragment)) + u'#' + key
                   + QString::fromLatin1(qCompress(text).toBase64(base64));
    if (link.size() > maxLinkLength)
        throw FileError(ifTooLong);
    return link;
}

} // namespace

QString linkTo(const QUrl& site, const Experiment& experiment)
{
    return packedLink(site, experimentKey, experimentToJson(experiment),
                      Tr::tr("This experiment is too large for a link. Save it, and pass the file on."));
}

QString linkToSheet(const QUrl& site, const QString& text)
{
    return packedLink(
        site, sheetKey, text.toUtf8(),
        Tr::tr("This sheet is too large for a link. Save it for students into the site's folder, and end the "
               "site's address with ?file= and its name."));
}

QString frameFor(const QString& link, const QByteArray& png, const QString& title, QSize size)
{
    return QStringLiteral(
               R"(<iframe title="%1" width="%2" height="%3" style="max-width: 100%; border: 0" loading="lazy" src="%4"></iframe>)")
        .arg(title.toHtmlEscaped(), QString::number(size.width()), QString::number(size.height()),
             QString(link + "&picture=" + QString::fromLatin1(png.toBase64(base64))).toHtmlEscaped());
}

bool isLink(QByteArrayView text)
{
    const QByteArrayView start = text.first(std::min<qsizetype>(text.size(), 1000)).trimmed();
    // With a space it is a title that names its source.
    const QByteArrayView line = start.first(start.contains('\n') ? start.indexOf('\n') : start.size());
    return (start.startsWith("https://") || start.startsWith("http://")) && !line.contains(' ')
           && (line.size() == start.size() || line.contains("#experiment=") || line.contains("#sheet="));
}

bool holdsExperiment(const QUrl& link)
{
    return link.fragment().startsWith(experimentKey);
}

bool holdsSheet(const QUrl& link)
{
    return link.fragment().startsWith(sheetKey);
}

QByteArray unpackLink(QByteArrayView link)
{
    if (link.trimmed().size() > maxLinkLength)
        throw FileError(Tr::tr("The link is longer than the limit of %1 characters.").arg(maxLinkLength));
    // Mail programs fold long lines.
    const QUrl url = QUrl::fromEncoded(link.toByteArray().simplified().replace(" ", ""));
    if (!holdsExperiment(url) && !holdsSheet(url))
        throw FileError(Tr::tr("This address holds no experiment. Open it in a browser."));
    // A figure's picture may follow, which is for the page alone.
    const QByteArray packed =
        QByteArray::fromBase64(url.fragment().section(u'&', 0, 0).section(u'=', 1).toLatin1(), base64);
    const bool claimsTooMuch = packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > maxFileBytes;
    QByteArray text = claimsTooMuch ? QByteArray() : qUncompress(packed);
    if (text.isEmpty())
        throw FileError(Tr::tr("The link has been cut short or damaged. Ask for it again."));
    return text;
}

QStringList argumentsOf(const QUrl& link, const QList<QCommandLineOption>& flags, QStringList* unknown)
{
    QStringList arguments;
    for (const auto& [key, value] : QUrlQuery(link).queryItems(QUrl::FullyDecoded)) {
        const auto flag =
            std::ranges::find_if(flags, [&name = key](const auto& known) { return known.names().contains(name); });
        if (key == u"example")
            arguments << examplePrefix + value;
        else if (flag == flags.end())
            *unknown << key;
        else if (!flag->valueName().isEmpty())
            arguments << QStringLiteral("--%1=%2").arg(key, value);
        else if (value != u"0" && value != u"false")
            arguments << QStringLiteral("--") + key;
    }
    unknown->removeAll(QString());
    return arguments;
}

} // namespace annealscope
