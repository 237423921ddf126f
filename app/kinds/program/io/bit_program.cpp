#include "kinds/program/io/bit_program.h"

#include "io/kinds/problem_kind.h"
#include "kinds/program/io/lp_text.h"

#include <cmath>

namespace annealscope {
namespace {

/// A constraint that reports call `load Ann` becomes `load(Ann)`, so that it is still of its family when it is read.
std::string indexedRowName(const Domain& domain, int constraint)
{
    const std::string name = domain.constraintName(constraint);
    const std::size_t space = name.find(' ');
    return space == std::string::npos ? name : name.substr(0, space) + '(' + name.substr(space + 1) + ')';
}

IntegerProgram::Row rowOverBits(const Domain& domain, int index)
{
    const Constraint& constraint = domain.statement.constraints[index];
    IntegerProgram::Row row{
        indexedRowName(domain, index), {}, constraint.least, constraint.most, constraint.softWeight};
    double lowest = 0;
    for (std::size_t place = 0; place < constraint.members.size(); ++place) {
        row.terms.push_back({constraint.members[place], constraint.coefficient(place)});
        lowest += std::min(constraint.coefficient(place), 0.0);
    }
    if (row.least < row.most && row.least <= lowest)
        row.least = -std::numeric_limits<double>::infinity();
    return row;
}

} // namespace

QString lpTextOf(const Domain& domain)
{
    const auto* own = dynamic_cast<const ProgramDomain*>(&domain);
    return lpText(own ? own->program() : programOverBits(domain));
}

IntegerProgram programOverBits(const Domain& domain)
{
    const Domain::Statement& statement = domain.statement;
    IntegerProgram program{.sense = statement.sense};
    for (int bit = 0; bit < statement.variables; ++bit)
        program.variables.push_back({kindOf(domain).wording().variableName(domain, bit).toStdString()});
    if (const auto objective = domain.makeObjective()) {
        const double sign = statement.sense == Sense::Maximize ? -1 : 1;
        program.constant = sign * objective->offset();
        for (int bit = 0; bit < std::ssize(program.variables); ++bit)
            program.linear.push_back({bit, sign * objective->linear(bit)});
        objective->forEachPair([&](int first, int second, double coefficient) {
            program.quadratic.push_back({first, second, sign * coefficient});
        });
    }
    for (int index = 0; index < std::ssize(statement.constraints); ++index)
        program.rows.push_back(rowOverBits(domain, index));
    return program;
}

} // namespace annealscope
