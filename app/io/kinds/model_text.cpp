#include "io/kinds/model_text.h"

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/mathprog/rewriting.h"
#include "annealscope/mathprog/symbol.h"
#include "io/disk/loading.h"
#include "io/text/numbers.h"

#include <map>

namespace annealscope {

Setup setupOfUnread(const QString& text)
{
    const SharedDomain empty = AmplDomain::translate({});
    return {{}, empty, openingSettings(*empty), text};
}

QString modelResource(const QString& name)
{
    return QString::fromUtf8(loadText(QStringLiteral(":/models/%1.mod").arg(name))).remove(u'\r');
}

QString symbolOf(const QString& word)
{
    const bool isKeyword = QStringList{"set", "param", "end", "data", "default", "tr"}.contains(word);
    return isKeyword ? u'\'' + word + u'\''
                     : QString::fromStdString(mathprog::quotedIfNeeded(word.simplified().toStdString()));
}

QStringList symbolsOf(std::span<const std::string> names, std::size_t count)
{
    QStringList symbols;
    for (const std::string& name : names)
        symbols << symbolOf(QString::fromStdString(name));
    if (symbols.removeDuplicates() > 0)
        symbols.clear();
    while (static_cast<std::size_t>(symbols.size()) < count)
        symbols << QString::number(symbols.size() + 1);
    return symbols;
}

ModelText::ModelText(const char* name)
    : m_text(QString::fromStdString(mathprog::withoutData(modelResource(QLatin1String(name)).toStdString())))
{
    if (!m_text.endsWith(u"\n\ndata;\n"))
        m_text.insert(m_text.lastIndexOf(u"data;"), u'\n');
}

ModelText& ModelText::set(const QString& name, const QStringList& members)
{
    constexpr qsizetype longestLine = 60;
    QString line = "set " + name + " :=";
    for (const QString& member : members) {
        if (line.size() + member.size() > longestLine)
            m_text += std::exchange(line, QStringLiteral(" ")) + u'\n';
        line += u' ' + member;
    }
    m_text += line + ";\n";
    return *this;
}

ModelText& ModelText::parameter(const QString& name, double value)
{
    m_text += "param " + name + " := " + exactText(value) + ";\n";
    return *this;
}

ModelText& ModelText::block(const QString& opening, const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    m_text += opening;
    for (const QStringList& row : rows) {
        m_text += "\n ";
        for (qsizetype column = 0; column < row.size(); ++column)
            m_text +=
                u' '
                + (column == 0 ? row[column].leftJustified(widths[0]) : row[column].rightJustified(widths[column]));
        if (&row == &rows.front())
            m_text += " :=";
    }
    m_text += ";\n";
    return *this;
}

ModelText& ModelText::table(const QString& name, const QStringList& rows, const QStringList& columns,
                            const std::vector<std::vector<double>>& values)
{
    QList<QStringList> cells{QStringList{QString()} + columns};
    for (auto own = values.begin(); const QString& row : rows)
        std::ranges::transform(*own++, std::back_inserter(cells.emplace_back(QStringList{row})), exactText);
    return block("param " + name + " :", cells);
}

ModelText& ModelText::columns(const QString& set, const QStringList& keys,
                              const std::vector<std::pair<QString, std::vector<double>>>& parameters)
{
    QList<QStringList> cells{{QString()}};
    for (const QString& key : keys)
        cells.append({key});
    for (const auto& [name, values] : parameters) {
        cells.front() << name;
        for (qsizetype row = 1; const double value : values)
            cells[row++] << exactText(value);
    }
    return block(set.isEmpty() ? QStringLiteral("param :") : "param : " + set + " :", cells);
}

ModelText& ModelText::graph(const Graph& graph, const QString& weights)
{
    const QStringList names = symbolsOf(graph.names, graph.vertices);
    std::map<std::pair<int, int>, double> edges;
    for (const auto& [first, second, weight] : graph.edges)
        edges[std::minmax(first, second)] += weight;
    QStringList pairs;
    std::vector<double> values;
    for (const auto& [ends, weight] : edges) {
        pairs << names[ends.first] + u' ' + names[ends.second];
        values.push_back(weight);
    }
    set(QStringLiteral("Vertex"), names);
    if (!weights.isEmpty() && std::ranges::count(values, 1) < std::ssize(values))
        return columns(QStringLiteral("Edge"), pairs, {{weights, values}});
    for (QString& pair : pairs)
        pair += u' ';
    if (!pairs.isEmpty())
        pairs.back().chop(1);
    return set(QStringLiteral("Edge"), pairs);
}

} // namespace annealscope
