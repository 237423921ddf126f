#pragma once

#include <QObject>

namespace annealscope {

enum class Severity : std::uint8_t { Information, Warning, Failure };

/// A part of the model. Views pull what they show from it whenever it says that it changed.
class Observable : public QObject {
    Q_OBJECT

signals:
    void changed();
    /// Plain text for the user.
    void notice(annealscope::Severity severity, const QString& text);
};

/// Plain view state that several widgets share.
template <class Value>
class Shared : public Observable {
public:
    [[nodiscard]] const Value& operator*() const { return m_value; }
    [[nodiscard]] const Value* operator->() const { return &m_value; }

    void set(Value value)
    {
        if (value == m_value)
            return;
        m_value = std::move(value);
        emit changed();
    }

    template <class Field>
    void set(Field Value::* field, std::type_identity_t<Field> content)
    {
        Value value = m_value;
        value.*field = std::move(content);
        set(std::move(value));
    }

private:
    Value m_value{};
};

} // namespace annealscope
