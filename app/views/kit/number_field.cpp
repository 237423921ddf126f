#include "views/kit/number_field.h"

#include "io/text/format.h"
#include "io/text/numbers.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QKeyEvent>
#include <QStyle>
#include <QTimer>

namespace annealscope {

NumberField::NumberField(const char* id, const QString& name, const QString& tip, Limit limit, Kind kind,
                         std::function<void(double)> accept)
    : m_limit(limit), m_kind(kind), m_accept(std::move(accept))
{
    described(this, id, name, tip);
    setMaxLength(40);
    connect(this, &QLineEdit::textEdited, this, [this] { showRefusal({}); });
}

NumberField::~NumberField()
{
    delete m_callout;
}

void NumberField::setValue(std::optional<double> value)
{
    const bool whole = value && std::abs(*value) < 1e15 && *value == std::round(*value);
    m_settled = !value  ? QString()
                : whole ? QString::number(*value, 'f', 0)
                        : QString::number(*value, 'g', std::abs(*value) < 100 ? 6 : 10);
    if (!isModified() && text() != m_settled) {
        setText(m_settled);
        setCursorPosition(0);
    }
}

void NumberField::allowEmpty(const QString& placeholder, std::function<void()> emptied)
{
    setPlaceholderText(placeholder);
    m_emptied = std::move(emptied);
}

NumberField* NumberField::withWidth(double letters)
{
    setFixedWidth(ems(this, letters));
    return this;
}

QString NumberField::objection(std::optional<double> value) const
{
    if (!value)
        return tr("%1: “%2” is not a number.").arg(accessibleName(), text());
    if (m_kind == Kind::Whole && *value != std::round(*value))
        return tr("%1 must be a whole number.").arg(accessibleName());
    if (*value < m_limit.least)
        return tr("%1 must be at least %2.").arg(accessibleName(), format::value(m_limit.least));
    if (*value > m_limit.most)
        return tr("%1 must be at most %2.").arg(accessibleName(), format::value(m_limit.most));
    return {};
}

bool NumberField::commit()
{
    if (!isModified())
        return true;
    const bool emptied = m_emptied && text().trimmed().isEmpty();
    const std::optional<double> value = parseNumber(text().trimmed());
    const QString reason = emptied ? QString() : objection(value);
    showRefusal(reason);
    if (!reason.isEmpty())
        return false;
    setModified(false);
    if (emptied)
        m_emptied();
    else
        m_accept(*value);
    return true;
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
        selectAll();
    } else if (event->key() == Qt::Key_Escape && isModified()) {
        showRefusal({});
        revert();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason && !commit())
        revert();
    QLineEdit::focusOutEvent(event);
}

void NumberField::revert()
{
    setText(m_settled);
    setProperty("refused", false);
    style()->polish(this);
}

void NumberField::showRefusal(const QString& reason)
{
    constexpr std::chrono::seconds timeShown{5};
    delete m_callout;
    setAccessibleDescription(reason);
    setProperty("refused", !reason.isEmpty());
    style()->polish(this);
    if (reason.isEmpty())
        return;

    m_callout = described(label(reason), "callout", {});
    m_callout->setParent(window());
    m_callout->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_callout->adjustSize();
    QPoint place = mapTo(window(), QPoint(0, height() + 2));
    place.setX(std::max(0, std::min(place.x(), window()->width() - m_callout->width())));
    if (place.y() + m_callout->height() > window()->height())
        place.ry() -= height() + m_callout->height() + 4;
    m_callout->move(place);
    m_callout->show();
    QTimer::singleShot(timeShown, m_callout, &QObject::deleteLater);
}

bool commitTyping(const QWidget& window)
{
    auto* field = qobject_cast<NumberField*>(window.focusWidget());
    return !field || field->commit();
}

} // namespace annealscope
