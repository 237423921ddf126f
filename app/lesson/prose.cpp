#include "lesson/prose.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QTextDocumentFragment>

namespace annealscope {

Prose::Prose(const char* id)
{
    setObjectName(QLatin1String(id));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setFont(sized(font(), pixels(this)));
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
