#pragma once

#include "annealscope/settings/limits.h"
#include "annealscope/settings/settings.h"

#include <QLabel>
#include <QLineEdit>
#include <QPointer>

#include <functional>

namespace annealscope {

/// A number to type. One that is not allowed is refused on the spot, with the reason.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Real, Whole };

    NumberField(const char* id, const QString& name, const QString& tip, Limit limit, Kind kind,
                std::function<void(double)> accept);
    ~NumberField() override;

    /// Leaves alone what the user is typing.
    void setValue(std::optional<double> value);
    void setKind(Kind kind) { m_kind = kind; }
    void setLimit(Limit limit) { m_limit = limit; }
    /// Lets the field be emptied, which then means what the placeholder says.
    void allowEmpty(const QString& placeholder, std::function<void()> emptied);
    NumberField* withWidth(double letters);

    /// Hands over what has been typed. False if that is refused.
    bool commit();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] QString objection(std::optional<double> value) const;
    void showRefusal(const QString& reason);
    void revert();

    Limit m_limit;
    Kind m_kind;
    std::function<void(double)> m_accept;
    std::function<void()> m_emptied;
    QString m_settled;
    QPointer<QLabel> m_callout;
};

/// A key does not take the focus out of a field, so an action must first take what is typed there.
/// False if that is refused.
[[nodiscard]] bool commitTyping(const QWidget& window);

} // namespace annealscope
