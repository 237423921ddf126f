#include "io/text/json.h"

#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QJsonDocument>

namespace annealscope {
namespace {

bool isWhole(double value)
{
    return value == std::floor(value);
}

} // namespace

JsonField JsonField::parse(const QByteArray& json, std::stop_token stop)
{
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(json, &failure);
    if (failure.error != QJsonParseError::NoError) {
        const QByteArray before = json.left(failure.offset);
        throw errorAt(static_cast<int>(before.count('\n')) + 1, before.size() - before.lastIndexOf('\n'),
                      Tr::tr("The JSON is broken: %1.").arg(failure.errorString()));
    }
    return {document.object(), {}, std::move(stop)};
}

JsonField JsonField::member(const QString& name) const
{
    if (!m_value.isObject())
        throw error(Tr::tr("Expected an object."));

    return {m_value[name], m_path.isEmpty() ? name : m_path + u'.' + name, m_stop};
}

JsonField JsonField::item(qsizetype index) const
{
    return {m_value[index], QStringLiteral("%1[%2]").arg(m_path).arg(index), m_stop};
}

QJsonArray JsonField::array(qsizetype most) const
{
    if (!m_value.isArray())
        throw error(Tr::tr("Expected a list."));
    QJsonArray values = m_value.toArray();
    if (values.size() > most)
        throw error(Tr::tr("The list has %1 entries, and the limit is %2.").arg(values.size()).arg(most));
    return values;
}

std::vector<JsonField> JsonField::items(qsizetype most) const
{
    std::vector<JsonField> fields;
    for (qsizetype index = 0, count = array(most).size(); index < count; ++index)
        fields.push_back(item(index));
    return fields;
}

bool JsonField::boolean() const
{
    if (!m_value.isBool())
        throw error(Tr::tr("Expected true or false."));
    return m_value.toBool();
}

QString JsonField::text() const
{
    if (!m_value.isString())
        throw error(Tr::tr("Expected text."));
    return m_value.toString();
}

double JsonField::number(Limit limit) const
{
    if (!m_value.isDouble() || !limit.admits(m_value.toDouble()))
        throw error(Tr::tr("Expected a number from %1 to %2.").arg(exactText(limit.least), exactText(limit.most)));
    return m_value.toDouble();
}

int JsonField::whole(Limit limit) const
{
    if (!m_value.isDouble() || !limit.admits(m_value.toDouble()) || !isWhole(m_value.toDouble())) {
        throw error(
            Tr::tr("Expected a whole number from %1 to %2.").arg(exactText(limit.least), exactText(limit.most)));
    }
    return m_value.toInt();
}

// These two spell out an entry's path only to refuse it, as a list may hold millions.

std::vector<double> JsonField::numbers(Limit limit, qsizetype most) const
{
    std::vector<double> values;
    for (const QJsonArray entries = array(most); const auto& entry : entries) {
        const double value = entry.toDouble(NAN);
        values.push_back(limit.admits(value) ? value : item(std::ssize(values)).number(limit));
    }
    return values;
}

std::vector<int> JsonField::wholes(Limit limit, qsizetype most) const
{
    std::vector<int> values;
    for (const QJsonArray entries = array(most); const auto& entry : entries) {
        const double value = entry.toDouble(NAN);
        values.push_back(limit.admits(value) && isWhole(value) ? static_cast<int>(value)
                                                               : item(std::ssize(values)).whole(limit));
    }
    return values;
}

std::vector<double> JsonField::row(Limit limit, qsizetype count) const
{
    std::vector<double> values = numbers(limit, count);
    expectLength(values.size(), count);
    return values;
}

void JsonField::expectLength(std::size_t found, std::size_t expected) const
{
    if (found != expected)
        throw error(Tr::tr("Expected %1 entries, but found %2.").arg(expected).arg(found));
}

FileError JsonField::error(const QString& cause) const
{
    return FileError(m_value.isUndefined() ? Tr::tr("\"%1\" is missing.").arg(m_path)
                                           : Tr::tr("In \"%1\": %2").arg(m_path, cause));
}

int JsonField::among(const QStringList& names) const
{
    for (int index = 0; index < names.size(); ++index) {
        if (names[index].compare(m_value.toString(), Qt::CaseInsensitive) == 0)
            return index;
    }
    throw error(Tr::tr("Expected one of %1.").arg(names.join(u", ")));
}

std::string compactJson(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

QString labelText(const std::string& json)
{
    return json.starts_with('"') ? jsonValueOf(json).toString() : QString::fromStdString(json);
}

QJsonValue jsonValueOf(const std::string& text)
{
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + QByteArray::fromStdString(text) + ']').array();
    return wrapped.size() == 1 ? wrapped.first() : QJsonValue(QJsonValue::Undefined);
}

} // namespace annealscope
