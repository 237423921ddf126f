#include "lesson/prose.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QTextDocumentFragment>

namespace annealscope {

Prose::Prose(const char* id, const Sheet& sheet) : m_sheet(sheet)
{
    setResourceProvider([this](const QUrl& address) { return picture(address); });
    setObjectName(QLatin1String(id));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setFont(sized(font(), pixels(this)));
}

QImage Prose::picture(const QUrl& address)
{
    const QByteArray file = m_sheet.pictures.value(QString::fromUtf8(QByteArray::fromHex(address.toEncoded())));
    const auto [known, isNew] = m_pictures.try_emplace(file);
    if (QImage& image = known->second; isNew && image.loadFromData(file, "PNG")) {
        // It is as wide as the panel at most, and keeps its pixels for a screen that has more.
        const int room = 16 * font().pixelSize();
        const int shown = std::min(image.width(), room);
        image = image.scaledToWidth(qRound(shown * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
    }
    return known->second;
}

int Prose::pixels(const QWidget* beside)
{
    return std::max(ems(beside, 1), 15);
}

void Prose::say(const QString& markup, const QColor& colour)
{
    const QString style = colour.isValid() ? QStringLiteral("background: %1; border-left: 3px solid %2; padding: 5px")
                                                 .arg(mix(Theme::of(this).surface, colour, 0.14).name(), colour.name())
                                           : QString();
    if (style != styleSheet())
        setStyleSheet(style);
    setText(withWholeWords(markup));
    setVisible(!markup.isEmpty());
}

QString withoutMarkup(const QString& markup)
{
    return QTextDocumentFragment::fromHtml(markup).toPlainText();
}

} // namespace annealscope
