#include "io/reports/formulas.h"

#include "io/kinds/problem_kind.h"
#include "io/text/format.h"

namespace annealscope {
namespace {

QString termText(double coefficient, const QString& name, bool isFirst)
{
    const QString size =
        std::abs(coefficient) == 1 && !name.isEmpty() ? QString() : format::value(std::abs(coefficient));
    const QString sign = coefficient < 0 ? (isFirst ? QStringLiteral("−") : QStringLiteral(" − "))
                         : isFirst       ? QString()
                                         : QStringLiteral(" + ");
    return sign + QString(size + u' ' + name).trimmed();
}

QString sumText(const Domain& domain, std::span<const Coupling> terms, std::size_t mostTerms)
{
    QString text;
    for (std::size_t place = 0; place < terms.size(); ++place) {
        if (place + 1 < mostTerms || place + 1 == terms.size())
            text += termText(terms[place].coefficient,
                             kindOf(domain).wording().variableName(domain, terms[place].variable), place == 0);
        else if (place + 1 == mostTerms)
            text += QStringLiteral(" + …");
    }
    return text.isEmpty() ? QStringLiteral("0") : text;
}

QString shapeText(const Penalty& penalty, const QString& sum)
{
    const auto less = [&](double bound) {
        return u'(' + sum + (bound == 0 ? QString() : termText(-bound, {}, false)) + u')';
    };
    const QString product =
        penalty.low == penalty.high ? less(penalty.high) + u'²' : less(penalty.low) + less(penalty.high);
    return format::value(penalty.weight) + QStringLiteral(" × ") + product
           + (penalty.divisor == 1 ? QString() : " / " + format::value(penalty.divisor));
}

} // namespace

QString constraintText(const Domain& domain, int constraint, std::size_t mostTerms)
{
    const Constraint& row = domain.statement.constraints[constraint];
    std::vector<Coupling> terms;
    terms.reserve(row.members.size());
    for (std::size_t place = 0; place < row.members.size(); ++place)
        terms.push_back({row.members[place], row.coefficient(place)});
    const QString sum = sumText(domain, terms, mostTerms);
    const AllowedSums sums = AllowedSums::of(row);
    if (row.least == row.most)
        return sum + " = " + format::value(row.most);
    if (std::isinf(row.most) || (sums.hasFloor && !sums.hasCeiling))
        return sum + QStringLiteral(" ≥ ") + format::value(row.least);
    return (sums.hasFloor && std::isfinite(row.least) ? format::value(row.least) + QStringLiteral(" ≤ ") : QString())
           + sum + QStringLiteral(" ≤ ") + format::value(row.most);
}

QString penaltyText(const Problem& problem, int constraint, std::size_t mostTerms)
{
    const Penalty& penalty = problem.penalties()[constraint];
    const Constraint& row = problem.domain().statement.constraints[constraint];
    if (penalty.form == Penalty::Form::None)
        return QStringLiteral("0");
    const std::vector<Coupling> terms = penalty.terms(row);
    QString sum = sumText(problem.domain(), std::span(terms).first(row.members.size()), mostTerms);
    for (int number = 0; const Coupling& slack : std::span(terms).subspan(row.members.size()))
        sum += termText(slack.coefficient, u's' + QString::number(++number), false);
    if (penalty.low == penalty.high)
        return shapeText(penalty, sum);
    return shapeText(penalty, QStringLiteral("S")) + ",  S = " + sum;
}

QString penaltyValueText(const Problem& problem, int constraint, StateView state)
{
    const Penalty& penalty = problem.penalties()[constraint];
    const double sum = penalty.sumIn(problem.domain().statement.constraints[constraint], state);
    return penalty.form == Penalty::Form::None
               ? QStringLiteral("0")
               : shapeText(penalty, format::value(sum)) + " = " + format::value(penalty.at(sum));
}

} // namespace annealscope
