#pragma once

#include "io/setup/names.h"
#include "io/text/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <stop_token>

namespace annealscope {

/// A value in a JSON file that knows its place, so that a wrong one is refused by name.
class JsonField {
public:
    /// Throws FileError with the line and column, as does every accessor with the field's path.
    [[nodiscard]] static JsonField parse(const QByteArray& json, std::stop_token stop = {});

    [[nodiscard]] const QJsonValue& value() const { return m_value; }
    /// For a reader that makes something slow of it, such as a model.
    [[nodiscard]] const std::stop_token& stop() const { return m_stop; }
    [[nodiscard]] bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }
    [[nodiscard]] JsonField operator[](const char* key) const { return member(QLatin1String(key)); }
    [[nodiscard]] JsonField member(const QString& name) const;
    [[nodiscard]] std::vector<JsonField> items(qsizetype most) const;
    [[nodiscard]] QJsonArray array(qsizetype most) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] double number(Limit limit) const;
    [[nodiscard]] int whole(Limit limit) const;
    [[nodiscard]] std::vector<double> numbers(Limit limit, qsizetype most) const;
    [[nodiscard]] std::vector<int> wholes(Limit limit, qsizetype most) const;

    /// Exactly so many.
    [[nodiscard]] std::vector<double> row(Limit limit, qsizetype count) const;
    /// Its place among the names.
    [[nodiscard]] int among(const QStringList& names) const;
    template <class Enum>
    [[nodiscard]] Enum choice() const
    {
        return static_cast<Enum>(among(namesOf<Enum>()));
    }

    /// Refuses this list unless the two counts of its entries agree.
    void expectLength(std::size_t found, std::size_t expected) const;
    [[nodiscard]] FileError error(const QString& cause) const;

private:
    JsonField(QJsonValue value, QString path, std::stop_token stop)
        : m_value(std::move(value)), m_path(std::move(path)), m_stop(std::move(stop))
    {
    }

    [[nodiscard]] JsonField item(qsizetype index) const;

    QJsonValue m_value;
    QString m_path;
    std::stop_token m_stop;
};

/// Any value as compact JSON, which is how LabelledQubo keeps a label.
[[nodiscard]] std::string compactJson(const QJsonValue& value);
/// Undefined if the text is not one JSON value.
[[nodiscard]] QJsonValue jsonValueOf(const std::string& text);
/// A label as a person would write it, from its JSON.
[[nodiscard]] QString labelText(const std::string& json);

template <class Values>
[[nodiscard]] QJsonArray jsonArrayOf(const Values& values)
{
    QJsonArray array;
    for (const auto& value : values)
        array.append(value);
    return array;
}

/// A list of lists.
template <class Table>
[[nodiscard]] QJsonArray jsonTableOf(const Table& table)
{
    QJsonArray rows;
    for (const auto& row : table)
        rows.append(jsonArrayOf(row));
    return rows;
}

} // namespace annealscope
