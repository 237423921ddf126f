#include "problems/program/io/lp_text.h"

#include "io/text/numbers.h"

#include <QStringList>

#include <cmath>

namespace annealscope {

namespace {

class LpWriter {
public:
    explicit LpWriter(const IntegerProgram& program) : m_program(program) {}

    QString write() &&
    {
        for (const IntegerProgram::Row& row : m_program.rows) {
            if (row.softWeight)
                m_text += QStringLiteral("\\ soft: %1 %2\n")
                              .arg(QString::fromStdString(row.name), exactText(*row.softWeight));
        }
        m_text += m_program.sense == Sense::Maximize ? "Maximize" : "Minimize";
        writeObjective();
        m_text += "\nSubject To";
        for (const IntegerProgram::Row& row : m_program.rows)
            writeRow(row);
        writeVariables();
        return m_text + "\nEnd\n";
    }

private:
    [[nodiscard]] QString name(int variable) const
    {
        return QString::fromStdString(m_program.variables[variable].name);
    }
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
        const bool isPlain = std::abs(coefficient) == 1 && !term.isEmpty();
        add((coefficient < 0 ? "- " : "+ ")
            + (isPlain ? term : QString(exactText(std::abs(coefficient)) + u' ' + term).trimmed()));
    }

    void writeObjective()
    {
        startLine("objective:");
        std::vector<double> linear(m_program.variables.size());
        for (const auto& [variable, coefficient] : m_program.linear)
            linear[variable] += coefficient;
        // Even with no cost, as a variable's place is that of its first mention.
        for (int variable = 0; variable < std::ssize(linear); ++variable)
            addTerm(linear[variable] / unit(variable), name(variable));
        if (m_program.constant != 0)
            addTerm(m_program.constant, {});
        if (m_program.quadratic.empty())
            return;
        add("+ [");
        for (const auto& [first, second, coefficient] : m_program.quadratic)
            addTerm(2 * coefficient / unit(first) / unit(second), name(first) + " * " + name(second));
        add("] / 2");
    }

    void writeRow(const IntegerProgram::Row& row)
    {
        startLine(QString::fromStdString(row.name) + u':');
        if (row.least < row.most && std::isfinite(row.least) && std::isfinite(row.most))
            add(exactText(row.least) + " <=");
        for (const auto& [variable, coefficient] : row.terms)
            addTerm(coefficient / unit(variable), name(variable));
        if (row.terms.empty())
            add("0");
        if (std::isfinite(row.most))
            add((row.least == row.most ? "= " : "<= ") + exactText(row.most));
        else
            add(">= " + (std::isfinite(row.least) ? exactText(row.least) : "-inf"));
    }

    void writeVariables()
    {
        QStringList binaries;
        QStringList integers;
        m_text += "\nBounds";
        for (int variable = 0; const IntegerProgram::Variable& each : m_program.variables) {
            const QString own = name(variable++);
            if (each.least == each.most) {
                startLine(own + " = " + exactText(each.least * each.unit));
            } else if (each.least == 0 && each.most == 1) {
                binaries << own;
            } else {
                startLine(exactText(each.least) + " <= " + own + " <= " + exactText(each.most));
                integers << own;
            }
        }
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
    QString m_text;
    qsizetype m_lineStart = 0;
};

} // namespace

QString lpText(const IntegerProgram& program)
{
    return LpWriter(program).write();
}

} // namespace annealscope
