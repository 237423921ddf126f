#include "io/kinds/vertex_names.h"

#include "io/text/json.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {

std::vector<std::string> keptNames(const QStringList& names)
{
    std::vector<std::string> kept;
    bool areNumbers = true;
    for (const QString& name : names) {
        if (name.size() > longestVertexName)
            throw FileError(Tr::tr("The name \"%1\" is longer than the limit of %2 characters.")
                                .arg(excerpt(name))
                                .arg(longestVertexName));
        const std::string number = std::to_string(kept.size() + 1);
        kept.push_back(name.isEmpty() ? number : name.toStdString());
        areNumbers = areNumbers && kept.back() == number;
    }
    return areNumbers ? std::vector<std::string>() : kept;
}

QString vertexName(std::span<const std::string> names, int vertex)
{
    return names.empty() ? QString::number(vertex + 1) : QString::fromStdString(names[vertex]);
}

QString namedValues(std::span<const std::string> names, std::span<const int> values)
{
    QStringList pairs;
    for (const std::string& name : names)
        pairs << QString::fromStdString(name) + u'=' + QString::number(values[pairs.size()]);
    return pairs.join(u' ');
}

QString nameComments(std::span<const std::string> names, const char* mark)
{
    QString text;
    for (int vertex = 0; const std::string& name : names) {
        text += QStringLiteral("%1 annealscope_name %2 : %3\n")
                    .arg(mark, QString::number(++vertex),
                         QString::fromStdString(compactJson(QString::fromStdString(name))));
    }
    return text;
}

std::vector<std::string> namesInComments(QByteArrayView text, int vertices, const std::stop_token& stop)
{
    static const QRegularExpression form(R"(\bannealscope_name (\d+) : (.*))");
    if (!text.contains("annealscope_name"))
        return {};
    QStringList names(vertices);
    for (Lines lines(text, {stop}); lines.next();) {
        const QRegularExpressionMatch match = form.match(lines.raw().toString());
        if (!match.hasMatch())
            continue;
        const int number = match.captured(1).toInt();
        const QJsonValue name = jsonValueOf(match.captured(2).toStdString());
        if (number < 1 || number > vertices || !name.isString())
            throw errorAt(lines.number(), Tr::tr("Expected \"%1\".").arg("annealscope_name VERTEX : \"NAME\""));
        names[number - 1] = name.toString();
    }
    return keptNames(names);
}

} // namespace annealscope
