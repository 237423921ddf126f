#include "io/kinds/wording.h"

#include "io/text/format.h"
#include "io/text/json.h"
#include "io/text/tr.h"

namespace annealscope {

Phrases Wording::phrases() const
{
    return {.noValidAnswer = Tr::tr("unknown, no valid answer"),
            .severalSolutions = Tr::tr("%1 different solutions"),
            .solutionCaption = Tr::tr("Solution %1, reads: %2\nfirst in read %3"),
            .pairedWith = Tr::tr("paired with %1"),
            .fieldOfBit = Tr::tr("linear %1, from its pairs %2"),
            .pointerHint = Tr::tr("Point at a bit to have it explained. The wheel zooms."),
            .usualSettings = Tr::tr("Usual settings"),
            .exactCheck = Tr::tr("Decide the problem by logic. This is no part of sampling."),
            .kindOfProof = Tr::tr("Not sampling: it proves what it says.")};
}

QString Wording::summary(std::size_t solutions, std::size_t /*differences*/, bool areProved) const
{
    return areProved
               ? Tr::tr("From the exact check.")
               : Tr::tr("Different solutions that came up: %1").arg(format::count(static_cast<qint64>(solutions)));
}

QString Wording::variableName(const Domain& domain, int variable) const
{
    return labelText(domain.label(variable));
}

QString Wording::constraintName(const Domain& domain, int constraint) const
{
    return QString::fromStdString(domain.constraintName(constraint));
}

QString Wording::familyName(const QString& family) const
{
    const QMap<QString, QString> titles{
        {"rows", Tr::tr("Rows")},         {"columns", Tr::tr("Columns")}, {"diagonals", Tr::tr("Diagonals")},
        {"workers", Tr::tr("Workers")},   {"jobs", Tr::tr("Jobs")},       {"cover", Tr::tr("Cover")},
        {"load", Tr::tr("Load")},         {"rest", Tr::tr("Rest")},       {"vertices", Tr::tr("Vertices")},
        {"edges", Tr::tr("Edges")},       {"cities", Tr::tr("Cities")},   {"stops", Tr::tr("Stops")},
        {"capacity", Tr::tr("Capacity")}, {"groups", Tr::tr("Groups")}};
    return titles.value(family, family);
}

QString Wording::whyFixed(const Problem& problem, int variable) const
{
    return Tr::tr("settled by “%1”").arg(constraintName(problem.domain(), problem.encoding().reasonOf(variable)));
}

QString Wording::answerText(const Domain& domain, const Answer& answer) const
{
    return answerLine(domain, answer) + u'\n';
}

QJsonValue Wording::answerJson(const Domain& /*domain*/, const Answer& answer) const
{
    return jsonArrayOf(answer);
}

QString Wording::answerLine(const Domain& domain, const Answer& answer) const
{
    return QString::fromStdString(compactJson(answerJson(domain, answer)));
}

std::vector<int> Wording::differences(const Domain& domain, StateView state, StateView reference) const
{
    std::vector<int> variables;
    for (int variable = 0; variable < std::min(domain.statement.variables, static_cast<int>(reference.size()));
         ++variable) {
        if (state[variable] != reference[variable])
            variables.push_back(variable);
    }
    return variables;
}

QString Wording::differenceText(const Domain& domain, std::size_t count) const
{
    return Tr::tr("%1 of %2 bits differ from the best state found.").arg(count).arg(domain.statement.variables);
}

} // namespace annealscope
