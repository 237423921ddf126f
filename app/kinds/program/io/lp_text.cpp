#include "kinds/program/io/lp_text.h"

#include "io/text/numbers.h"
#include "kinds/program/io/lp_draft.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <cmath>

namespace annealscope {

namespace {

/// Hands out names that every reader of the format takes, and none twice.
class LpNames {
public:
    QString add(const std::string& wanted)
    {
        static const QRegularExpression foreign(R"([^\w!"#$%&(),.?@'{}|~`])",
                                                QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression reserved(
            R"(^([\d.(]|$|(m(in|ax)(imi[sz]e|imum)?|st\.?|s\.t\.|bounds?|bin|binary|binaries|gen|generals?|ints?|integers?|semis?|sos[12]?|end|free|inf|infinity)$))",
            QRegularExpression::CaseInsensitiveOption);
        QString stem = QString::fromStdString(wanted).replace(u'[', u'(').replace(u']', u')').replace(u'-', u'~');
        if (stem.replace(foreign, QStringLiteral("_")).contains(reserved))
            stem.prepend(u'_');
        QString name = stem;
        while (m_taken.contains(name))
            name = stem + u'#' + QString::number(++m_repeats);
        m_taken << name;
        return name;
    }

private:
    QSet<QString> m_taken;
    int m_repeats = 1;
};

class LpWriter {
public:
    explicit LpWriter(const IntegerProgram& program) : m_program(program)
    {
        for (const IntegerProgram::Variable& variable : program.variables)
            m_variables << m_variableNames.add(variable.name);
        for (const IntegerProgram::Row& row : program.rows)
            m_rows << m_rowNames.add(row.name);
    }

    QString write() &&
    {
        for (qsizetype row = 0; row < m_rows.size(); ++row) {
            if (const std::optional<double> weight = m_program.rows[row].softWeight)
                m_text += QStringLiteral("\\ soft: %1 %2\n").arg(m_rows[row], exactText(*weight));
        }
        m_text += m_program.sense == Sense::Maximize ? "Maximize" : "Minimize";
        writeObjective();
        m_text += "\nSubject To";
        for (qsizetype row = 0; row < m_rows.size(); ++row)
            writeRow(m_program.rows[row], m_rows[row]);
        writeVariables();
        return m_text + "\nEnd\n";
    }

private:
    [[nodiscard]] QString name(int variable) const { return m_variables[variable]; }
    /// The terms hold a fixed fraction already.
    [[nodiscard]] double unit(int variable) const { return m_program.variables[variable].unit; }

    void startLine(const QString& text)
    {
        m_lineStart = m_text.size();
        m_text += "\n " + text;
    }

    void add(const QString& words)
    {
        constexpr int lineLength = 100;
        if (m_text.size() - m_lineStart + words.size() > lineLength)
            startLine({});
        m_text += u' ' + words;
    }

    void addTerm(double coefficient, const QString& term)
    {
        const double size = std::abs(coefficient);
        add((coefficient < 0 ? "- " : "+ ") + (size == 1 ? term : exactText(size) + u' ' + term));
    }

    void writeObjective()
    {
        startLine(m_rowNames.add("objective") + u':');
        std::vector<double> linear(m_program.variables.size());
        for (const auto& [variable, coefficient] : m_program.linear)
            linear[variable] += coefficient;
        // Even with no cost, as a variable's place is that of its first mention.
        for (int variable = 0; variable < std::ssize(linear); ++variable)
            addTerm(linear[variable] / unit(variable), name(variable));
        if (m_program.constant != 0) {
            const QString one = m_variableNames.add(LpDraft::constantName);
            addTerm(m_program.constant, one);
            m_helperBounds << one + " = 1";
        }
        if (m_program.quadratic.empty())
            return;
        add("+ [");
        for (const auto& [first, second, coefficient] : m_program.quadratic)
            addTerm(2 * coefficient / unit(first) / unit(second), name(first) + " * " + name(second));
        add("] / 2");
    }

    void writeRow(const IntegerProgram::Row& row, const QString& rowName)
    {
        startLine(rowName + u':');
        for (const auto& [variable, coefficient] : row.terms)
            addTerm(coefficient / unit(variable), name(variable));
        if (row.terms.empty())
            add(m_variables.isEmpty() ? QStringLiteral("0") : "+ 0 " + name(0));
        if (row.least < row.most && std::isfinite(row.least) && std::isfinite(row.most)) {
            // The format has no row with two bounds, so a continuous variable holds them.
            const QString sum = m_variableNames.add("Rg" + rowName.toStdString());
            add("- " + sum + " = 0");
            m_helperBounds << exactText(row.least) + " <= " + sum + " <= " + exactText(row.most);
        } else if (std::isfinite(row.most)) {
            add((row.least == row.most ? "= " : "<= ") + exactText(row.most));
        } else {
            add(">= " + (std::isfinite(row.least) ? exactText(row.least) : "-1e30"));
        }
    }

    void writeVariables()
    {
        QStringList binaries;
        QStringList integers;
        m_text += "\nBounds";
        for (int variable = 0; const IntegerProgram::Variable& each : m_program.variables) {
            const QString own = name(variable++);
            if (each.stated) {
                const auto end = [](double bound) {
                    return std::isinf(bound) ? (bound < 0 ? "-inf" : "+inf") : exactText(bound);
                };
                startLine(end(each.stated->least) + " <= " + own + " <= " + end(each.stated->most));
                integers << own;
            } else if (each.least == each.most) {
                startLine(own + " = " + exactText(each.least * each.unit));
            } else if (each.least == 0 && each.most == 1) {
                binaries << own;
            } else {
                startLine(exactText(each.least) + " <= " + own + " <= " + exactText(each.most));
                integers << own;
            }
        }
        for (const QString& bounds : std::as_const(m_helperBounds))
            startLine(bounds);
        for (const auto& [heading, names] : {std::pair("\nBinary", &binaries), std::pair("\nGeneral", &integers)}) {
            if (names->isEmpty())
                continue;
            m_text += heading;
            startLine(names->takeFirst());
            for (const QString& each : *names)
                add(each);
        }
    }

    const IntegerProgram& m_program;
    LpNames m_variableNames;
    LpNames m_rowNames;
    QStringList m_variables;
    QStringList m_rows;
    QStringList m_helperBounds;
    QString m_text;
    qsizetype m_lineStart = 0;
};

} // namespace

QString lpText(const IntegerProgram& program)
{
    return LpWriter(program).write();
}

} // namespace annealscope
