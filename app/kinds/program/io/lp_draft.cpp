#include "kinds/program/io/lp_draft.h"

#include "io/reading/formats.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"
#include "kinds/program/io/program_kind.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "annealscope/kinds/program/implied_bounds.h"
#include "annealscope/problem/rounding.h"

namespace annealscope {
namespace {

constexpr double noBound = std::numeric_limits<double>::infinity();

QString quotedName(const LpDraft& draft, int variable)
{
    return excerpt(QString::fromStdString(draft.program.variables[variable].name));
}

/// PuLP and Pyomo pin a stand-in variable with a row of its own, and declare nothing.
void takeFixingRows(LpDraft& draft)
{
    for (const IntegerProgram::Row& row : draft.program.rows) {
        if (row.terms.size() != 1 || row.least != row.most || row.softWeight
            || std::abs(row.terms.front().coefficient) != 1)
            continue;
        LpDraft::Declaration& declared = draft.declarations[row.terms.front().variable];
        if (const double value = row.most * row.terms.front().coefficient;
            !declared.isInteger && value >= declared.least.value_or(0) && value <= declared.most.value_or(noBound))
            declared.least = declared.most = value;
    }
}

void removeVariables(LpDraft& draft, const std::vector<bool>& isRemoved)
{
    IntegerProgram& program = draft.program;
    std::vector<int> places;
    std::vector<IntegerProgram::Variable> variables;
    std::vector<LpDraft::Declaration> declarations;
    for (std::size_t variable = 0; variable < isRemoved.size(); ++variable) {
        places.push_back(static_cast<int>(variables.size()));
        if (!isRemoved[variable]) {
            variables.push_back(std::move(program.variables[variable]));
            declarations.push_back(draft.declarations[variable]);
        }
    }
    program.variables = std::move(variables);
    draft.declarations = std::move(declarations);
    const auto renumber = [&](std::vector<Coupling>& terms) {
        std::erase_if(terms, [&](const Coupling& term) { return isRemoved[term.variable]; });
        for (Coupling& term : terms)
            term.variable = places[term.variable];
    };
    renumber(program.linear);
    for (IntegerProgram::Row& row : program.rows)
        renumber(row.terms);
    for (IntegerProgram::Product& product : program.quadratic)
        product = {places[product.first], places[product.second], product.coefficient};
}

/// The number of terms, with a coefficient other than 0, in which each variable stands.
std::vector<int> usesOfVariables(const IntegerProgram& program)
{
    std::vector<int> uses(program.variables.size());
    const auto count = [&](std::span<const Coupling> terms) {
        for (const auto& [variable, coefficient] : terms)
            uses[variable] += coefficient != 0;
    };
    count(program.linear);
    for (const IntegerProgram::Row& row : program.rows)
        count(row.terms);
    for (const IntegerProgram::Product& product : program.quadratic)
        count(std::array{Coupling{product.first, 1}, Coupling{product.second, 1}});
    return uses;
}

/// The format has no row with two bounds. Gurobi, CPLEX and GLPK write one as an equality with a bounded continuous
/// variable that stands nowhere else. This gives the row its two bounds back, and the objective its constant.
QStringList foldHelperVariables(LpDraft& draft)
{
    IntegerProgram& program = draft.program;
    const std::vector<int> uses = usesOfVariables(program);
    std::vector<bool> isHelper(uses.size());
    QStringList notes;
    for (IntegerProgram::Row& row : program.rows) {
        for (const auto& [variable, coefficient] : row.terms) {
            const LpDraft::Declaration& declared = draft.declarations[variable];
            const double from = row.most - coefficient * declared.least.value_or(0);
            const double to = row.most - coefficient * declared.most.value_or(noBound);
            const bool isRange = declared.least.value_or(0) < declared.most.value_or(noBound)
                                 && std::abs(from) <= IntegerProgram::greatestCoefficient
                                 && std::abs(to) <= IntegerProgram::greatestCoefficient;
            if (row.least != row.most || declared.isInteger || coefficient == 0 || uses[variable] != 1 || !isRange)
                continue;
            std::tie(row.least, row.most) = std::minmax(from, to);
            isHelper[variable] = true;
            if (notes.isEmpty())
                notes
                    << Tr::tr(
                           "A variable that only gives its row a range, such as \"%1\", became the bounds of that row.")
                           .arg(quotedName(draft, variable));
        }
    }
    for (const auto& [variable, coefficient] : program.linear) {
        const LpDraft::Declaration& declared = draft.declarations[variable];
        if (program.variables[variable].name == LpDraft::constantName && coefficient != 0 && uses[variable] == 1
            && declared.least == 1 && declared.most == 1) {
            program.constant += coefficient;
            isHelper[variable] = true;
        }
    }
    removeVariables(draft, isHelper);
    return notes;
}

/// A variable that is fixed at a fraction gets that as its unit.
IntegerRange declaredRange(LpDraft& draft, int variable)
{
    const LpDraft::Declaration& declared = draft.declarations[variable];
    IntegerProgram::Variable& each = draft.program.variables[variable];
    const auto refusal = [&](const QString& cause) {
        return errorAt(declared.line, cause.arg(quotedName(draft, variable)));
    };
    const double least = declared.isBinary ? std::max(declared.least.value_or(0), 0.0) : declared.least.value_or(0);
    const double most = std::min(declared.most.value_or(noBound), declared.isBinary ? 1 : noBound);
    if (!declared.isInteger && least < most && draft.isMps)
        throw refusal(Tr::tr("The variable \"%1\" is continuous. To make it an integer, put its lines between the "
                             "markers INTORG and INTEND."));
    if (!declared.isInteger && least < most && (each.name.starts_with('(') || each.name.find('/') != std::string::npos))
        throw refusal(Tr::tr("\"%1\" was read as a name, since an LP file has no brackets or division. Give "
                             "each variable a coefficient, as in 0.5 x."));
    if (!declared.isInteger && least < most)
        throw refusal(Tr::tr("The variable \"%1\" is continuous. List it under Binary, or give it bounds and "
                             "list it under General."));
    if (!declared.isInteger && least == most && least != std::floor(least)) {
        each.unit = least;
        return {1, 1};
    }
    const IntegerRange range{wholeAtLeast(least), wholeAtMost(most)};
    if (range.least > range.most || range.least == noBound || range.most == -noBound)
        throw refusal(Tr::tr("The bounds of \"%1\" leave it no value."));
    return range;
}

void applyUnits(IntegerProgram& program)
{
    const auto apply = [&](std::vector<Coupling>& terms) {
        for (Coupling& term : terms)
            term.coefficient *= program.variables[term.variable].unit;
    };
    apply(program.linear);
    for (IntegerProgram::Row& row : program.rows)
        apply(row.terms);
    for (IntegerProgram::Product& product : program.quadratic)
        product.coefficient *= program.variables[product.first].unit * program.variables[product.second].unit;
}

void softenRows(LpDraft& draft)
{
    QHash<QString, double> weights;
    for (const LpDraft::Softening& softening : draft.softenings)
        weights.insert(softening.name, softening.weight);
    QSet<QString> names;
    for (IntegerProgram::Row& row : weights.isEmpty() ? std::span<IntegerProgram::Row>() : draft.program.rows) {
        for (const QString& name : {QString::fromStdString(familyOfRow(row.name)), QString::fromStdString(row.name)}) {
            row.softWeight = weights.contains(name) ? weights[name] : row.softWeight;
            names << name;
        }
    }
    for (const LpDraft::Softening& softening : draft.softenings) {
        const QString cause = Tr::tr("There is no row or family \"%1\" to make soft.").arg(excerpt(softening.name));
        if (!names.contains(softening.name))
            throw softening.line > 0 ? errorAt(softening.line, cause) : FileError(cause);
    }
}

} // namespace

void LpDraft::takeComment(QStringView comment, int line)
{
    static const QRegularExpression form(R"(^\s*soft\s*:\s*(\S+)\s+(\S+)\s*$|^\s*soft\s*:)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(comment.left(400).toString().replace(u'=', u' '));
    if (!match.hasMatch())
        return;
    const std::optional<double> weight = parseNumber(match.captured(2));
    if (!weight || !limits::weight.admits(*weight) || match.captured(1).isEmpty())
        throw errorAt(line, Tr::tr("Expected \"%1\".").arg("soft: ROW WEIGHT"));
    softenings.push_back({match.captured(1), *weight, line});
}

Input LpDraft::finish(QStringList notes, const ReadOptions& options) &&
{
    for (const auto& [name, weight] : options.softRows)
        softenings.push_back({name, weight, 0});
    softenRows(*this);
    takeFixingRows(*this);
    notes << foldHelperVariables(*this);
    std::vector<IntegerRange> declared(declarations.size());
    for (int variable = 0; variable < std::ssize(declared); ++variable)
        declared[variable] = declaredRange(*this, variable);
    applyUnits(program);

    if (const std::optional<int> loose = deriveBounds(program, declared)) {
        throw errorAt(declarations[*loose].line,
                      Tr::tr("The integer \"%1\" needs Bounds that are within ±10⁹, and at most 1,048,576 apart. "
                             "No such bounds follow from the hard rows.")
                          .arg(quotedName(*this, *loose)));
    }
    const auto isDerived = [](const IntegerProgram::Variable& each) { return each.stated.has_value(); };
    if (const auto first = std::ranges::find_if(program.variables, isDerived); first != program.variables.end()) {
        notes << Tr::tr("Integers that lack bounds got them from the rows, such as \"%1\" from %2 to %3.")
                     .arg(excerpt(QString::fromStdString(first->name)), QString::number(first->least),
                          QString::number(first->most));
    }
    return problemInput(instanceOfProgram(std::move(program)), notes, options);
}

} // namespace annealscope
