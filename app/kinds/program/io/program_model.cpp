#include "kinds/program/io/program_model.h"

#include "io/text/numbers.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <map>

namespace annealscope {
namespace {

class ProgramWriter {
public:
    explicit ProgramWriter(const IntegerProgram& program) : m_program(program), m_references(program.variables.size())
    {
    }

    QString text()
    {
        declareVariables();
        QStringList terms = termsOf(m_program.linear);
        for (const auto& [first, second, coefficient] : m_program.quadratic)
            terms << termOf(coefficient, m_references[first] + u'*' + m_references[second]);
        if (m_program.constant != 0)
            terms << termOf(m_program.constant, {});
        m_text +=
            QStringLiteral("\n%1 %2: %3;\n")
                .arg(m_program.sense == Sense::Maximize ? "maximize" : "minimize", newName("objective"), sumOf(terms));
        for (const IntegerProgram::Row& row : m_program.rows)
            writeRow(row);
        return m_text;
    }

private:
    /// Made of letters, digits and underscores, and neither a keyword nor in use.
    QString newName(QString wanted)
    {
        static const QRegularExpression foreign(
            QStringLiteral(R"([^\p{Latin}\p{Han}\p{Hiragana}\p{Katakana}ー0-9_]+)"));
        wanted = wanted.normalized(QString::NormalizationForm_KC).replace(foreign, QStringLiteral("_")).left(50);
        while (wanted.endsWith(u'_'))
            wanted.chop(1);
        if (wanted.isEmpty() || wanted.front().isDigit())
            wanted.prepend(u'x');
        QString name = wanted;
        for (int& suffix = m_suffixes[wanted]; m_taken.contains(name);)
            name = wanted + u'_' + QString::number(++suffix);
        m_taken << name;
        return name;
    }

    void declareVariables()
    {
        static const QRegularExpression indexed(QStringLiteral(R"(^(.*?)[\[(_]?(0|[1-9]\d{0,8})[\])]?$)"));
        const std::vector<IntegerProgram::Variable>& variables = m_program.variables;
        const auto matchOf = [&](std::size_t place) {
            return indexed.match(QString::fromStdString(variables[place].name));
        };
        for (std::size_t first = 0, end = 0; first < variables.size(); first = end) {
            const QRegularExpressionMatch start = matchOf(first);
            const auto continues = [&](std::size_t place) {
                const QRegularExpressionMatch match = matchOf(place);
                return start.hasMatch() && match.hasMatch() && match.captured(1) == start.captured(1)
                       && match.captured(2).toUInt() == start.captured(2).toUInt() + place - first
                       && variables[place].least == variables[first].least
                       && variables[place].most == variables[first].most;
            };
            for (end = first + 1; end < variables.size() && continues(end);)
                ++end;
            const bool isArray = end - first > 1;
            const QString name = newName(isArray ? start.captured(1) : QString::fromStdString(variables[first].name));
            for (std::size_t place = first; place < end; ++place)
                m_references[place] = isArray ? name + u'[' + matchOf(place).captured(2) + u']' : name;
            const IntegerProgram::Variable& each = variables[first];
            m_text += "var " + name
                      + (isArray ? u'{' + start.captured(2) + ".." + matchOf(end - 1).captured(2) + u'}' : QString())
                      + (each.least == 0 && each.most == 1
                             ? QStringLiteral(" binary;\n")
                             : QStringLiteral(" integer, >= %1, <= %2;\n").arg(each.least).arg(each.most));
        }
    }

    static QString termOf(double coefficient, const QString& product)
    {
        const QString size = exactText(std::abs(coefficient));
        return (coefficient < 0 ? "- " : "+ ")
               + (product.isEmpty() ? size
                  : size == u"1"    ? product
                                    : size + u'*' + product);
    }

    [[nodiscard]] QStringList termsOf(std::span<const Coupling> terms) const
    {
        QStringList written;
        for (const auto& [variable, coefficient] : terms) {
            if (coefficient != 0)
                written << termOf(coefficient, m_references[variable]);
        }
        return written;
    }

    static QString sumOf(const QStringList& terms)
    {
        constexpr int termsInLine = 4;
        QString sum;
        for (int count = 0; const QString& term : terms)
            sum += (count++ % termsInLine == 0 && terms.size() > termsInLine ? "\n  " : " ") + term;
        sum.remove(sum.indexOf(u'+'), !terms.isEmpty() && terms.front().startsWith(u'+') ? 2 : 0);
        return terms.isEmpty() ? QStringLiteral("0") : sum.startsWith(u' ') ? sum.sliced(1) : sum;
    }

    void writeRow(const IntegerProgram::Row& row)
    {
        const bool hasFloor = std::isfinite(row.least);
        const bool hasCeiling = std::isfinite(row.most);
        if (!hasFloor && !hasCeiling)
            return;
        const QString name = newName(QString::fromStdString(row.name));
        const QString sum = sumOf(termsOf(row.terms));
        m_text += "s.t. " + name + ": "
                  + (row.least == row.most ? sum + " = " + exactText(row.most)
                     : !hasCeiling
                         ? sum + " >= " + exactText(row.least)
                         : (hasFloor ? exactText(row.least) + " <= " : QString()) + sum + " <= " + exactText(row.most))
                  + (row.softWeight ? ";  # soft: " + name + u' ' + exactText(*row.softWeight) + u'\n'
                                    : QStringLiteral(";\n"));
    }

    const IntegerProgram& m_program;
    std::vector<QString> m_references; ///< For each variable.
    QString m_text;
    QSet<QString> m_taken{"and",  "by",   "cross", "diff", "div",     "else",   "if",    "in",     "inter",
                          "less", "mod",  "not",   "or",   "symdiff", "then",   "union", "within", "Infinity",
                          "sum",  "prod", "min",   "max",  "forall",  "exists", "setof", "data",   "end"};
    std::map<QString, int> m_suffixes;
};

} // namespace

QString modelTextOf(const IntegerProgram& program)
{
    return ProgramWriter(program).text().replace(QLatin1String(" \n"), QLatin1String("\n"));
}

} // namespace annealscope
