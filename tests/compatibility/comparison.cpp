#include "comparison.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace annealscope::compatibility {
namespace {

/// Another libm may round exp, pow and log otherwise.
bool isClose(double recorded, double actual)
{
    return std::abs(recorded - actual) <= 1e-12 * std::abs(recorded);
}

/// Only a long fraction can have been rounded: `0.0` must not become `0`, and a state's bits are no number.
bool isSameValue(const QString& recorded, const QString& actual)
{
    const auto isRounded = [](const QString& text) { return text.contains(u'.') && text.size() > 12; };
    bool recordedIsNumber = false;
    bool actualIsNumber = false;
    const bool close = isClose(recorded.toDouble(&recordedIsNumber), actual.toDouble(&actualIsNumber));
    return recorded == actual
           || (recordedIsNumber && actualIsNumber && close && (isRounded(recorded) || isRounded(actual)));
}

QString changed(const QString& place, const QString& recorded, const QString& actual)
{
    return QStringLiteral("%1 was '%2' and is '%3'").arg(place, recorded, actual);
}

QString countChanged(const QString& place, qsizetype recorded, qsizetype actual)
{
    return changed(QStringLiteral("The length of ") + place, QString::number(recorded), QString::number(actual));
}

QString jsonText(const QJsonValue& value)
{
    if (value.isUndefined())
        return QStringLiteral("missing");
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString jsonFault(const QString& path, const QJsonValue& recorded, const QJsonValue& actual, const QStringList& varying)
{
    if (recorded.type() != actual.type())
        return changed(path, jsonText(recorded), jsonText(actual));
    if (varying.contains(path.section(u'/', -1)))
        return {};
    QString fault;
    if (recorded.isObject()) {
        const QJsonObject object = recorded.toObject();
        for (auto entry = object.begin(); entry != object.end() && fault.isEmpty(); ++entry)
            fault = jsonFault(path + u'/' + entry.key(), entry.value(), actual[entry.key()], varying);
    } else if (recorded.isArray()) {
        const qsizetype count = recorded.toArray().size();
        if (count != actual.toArray().size())
            return countChanged(path, count, actual.toArray().size());
        for (qsizetype index = 0; index < count && fault.isEmpty(); ++index)
            fault = jsonFault(path + u'/' + QString::number(index), recorded[index], actual[index], varying);
    } else if (recorded.isDouble() ? !isClose(recorded.toDouble(), actual.toDouble()) : recorded != actual) {
        fault = changed(path, jsonText(recorded), jsonText(actual));
    }
    return fault;
}

QJsonArray objectsOn(const QStringList& lines)
{
    QJsonArray objects;
    for (const QString& line : lines)
        objects.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return objects;
}

/// New columns may only trail, as scripts take columns by place as well as by name.
QString csvFault(const QStringList& recorded, const QStringList& actual, const QStringList& varying)
{
    if (recorded.size() != actual.size())
        return countChanged(QStringLiteral("the table"), recorded.size(), actual.size());
    const QStringList names = recorded.first().split(u',');
    for (qsizetype row = 0; row < recorded.size(); ++row) {
        const QStringList before = recorded[row].split(u',');
        const QStringList now = actual[row].split(u',');
        if (now.size() < names.size() || actual[row].count(u',') != actual.first().count(u','))
            return changed(QStringLiteral("A row"), recorded[row], actual[row]);
        for (qsizetype column = 0; column < names.size(); ++column) {
            const bool varies = row > 0 && varying.contains(names[column]);
            if (varies ? before[column].isEmpty() != now[column].isEmpty() : !isSameValue(before[column], now[column]))
                return changed(QStringLiteral("%1 on line %2").arg(names[column]).arg(row + 1), before[column],
                               now[column]);
        }
    }
    return {};
}

QString textFault(const QStringList& recorded, const QStringList& actual, const QStringList& varying)
{
    auto next = actual.begin();
    for (const QString& line : recorded) {
        const QString key = line.section(u':', 0, 0);
        next = std::find_if(next, actual.end(), [&](const QString& candidate) {
            return varying.contains(key) ? candidate.startsWith(key + u':')
                                         : std::ranges::equal(line.split(u' '), candidate.split(u' '), isSameValue);
        });
        if (next == actual.end())
            return QStringLiteral("The line '%1' is missing or out of order in:\n%2").arg(line, actual.join(u'\n'));
        ++next;
    }
    return {};
}

} // namespace

QString outputFault(const QStringList& recorded, const QStringList& actual, QStringList varying)
{
    varying << QStringLiteral("seconds") << QStringLiteral("seconds_to_solution") << QStringLiteral("sampling_seconds");
    const QString first = recorded.value(0);
    if (first.startsWith(u'{'))
        return jsonFault(QStringLiteral("lines"), objectsOn(recorded), objectsOn(actual), varying);
    if (first.contains(u',') && !first.contains(u' '))
        return csvFault(recorded, actual, varying);
    return textFault(recorded, actual, varying);
}

QString exportFault(const QStringList& recorded, const QStringList& actual)
{
    if (recorded.value(0).startsWith(u'{'))
        return outputFault({recorded.join(u' ')}, {actual.join(u' ')});
    const auto isTerm = [](const QString& line) { return !line.startsWith(u'#') && !line.startsWith(u'c'); };
    const qsizetype before = std::ranges::count_if(recorded, isTerm);
    const qsizetype now = std::ranges::count_if(actual, isTerm);
    return before == now ? textFault(recorded, actual, {}) : countChanged(QStringLiteral("the file"), before, now);
}

} // namespace annealscope::compatibility
