#include "io/qubo/model_terms.h"

#include "annealscope/qubo/builder.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace annealscope {
namespace {

/// A sum that knows how much of it is rounding, so that an author's 0.6 does not come back from
/// bits as 0.5999999999999999.
class RoundedSum {
public:
    void add(double term)
    {
        m_sum += term;
        m_doubt += 4 * std::numeric_limits<double>::epsilon() * std::abs(term);
    }

    [[nodiscard]] double simplest() const
    {
        if (std::abs(m_sum) <= m_doubt)
            return 0;
        for (const int digits : {6, 9, 12}) {
            if (const double rounded = QString::number(m_sum, 'g', digits).toDouble();
                std::abs(rounded - m_sum) <= m_doubt)
                return rounded;
        }
        return m_sum;
    }

private:
    double m_sum = 0;
    double m_doubt = 0;
};

void expectWithinLimit(const ModelTerms& model)
{
    const auto isPastLimit = [](double value) { return std::abs(value) > greatestCoefficient; };
    if (isPastLimit(model.offset) || std::ranges::any_of(model.terms, isPastLimit, &ModelTerms::Term::coefficient))
        throw FileError(
            Tr::tr("The terms add up to a coefficient past the limit of %1.").arg(exactText(greatestCoefficient)));
}

} // namespace

void ModelTerms::numberVariables(int count, int first)
{
    for (int variable = 0; variable < count; ++variable)
        labels.push_back(std::to_string(first + variable));
}

void ModelTerms::scale(double factor)
{
    offset *= factor;
    for (Term& term : terms)
        term.coefficient *= factor;
}

void ModelTerms::maximize()
{
    if (sense == Sense::Minimize)
        scale(-1);
    sense = Sense::Maximize;
}

LabelledQubo toLabelledQubo(const ModelTerms& stated, const std::stop_token& stop)
{
    std::unordered_set<std::string_view> seen(stated.labels.size());
    for (const std::string& label : stated.labels) {
        throwIfStopped(stop);
        if (!seen.insert(label).second)
            throw FileError(Tr::tr("Two variables have the label %1.").arg(excerpt(QString::fromStdString(label))));
    }

    QuboBuilder builder(static_cast<int>(stated.labels.size()));
    builder.addOffset(stated.offset);
    double total = std::abs(stated.offset);
    for (const auto& [first, second, coefficient] : stated.terms) {
        throwIfStopped(stop);
        total += std::abs(coefficient);
        if (stated.vartype == Vartype::Binary) {
            builder.addQuadratic(first, second, coefficient);
        } else if (first == second) {
            builder.addLinear(first, 2 * coefficient);
            builder.addOffset(-coefficient);
        } else {
            builder.addQuadratic(first, second, 4 * coefficient);
            builder.addLinear(first, -2 * coefficient);
            builder.addLinear(second, -2 * coefficient);
            builder.addOffset(coefficient);
        }
    }
    Qubo model = std::move(builder).build();
    throwIfStopped(stop);
    // A spin's term is at most four times as large over bits.
    if (4 * total > greatestCoefficient) {
        expectWithinLimit(termsOf(model, Vartype::Binary, stop));
        expectWithinLimit(termsOf(model, stated.vartype, stop));
    }
    return {std::move(model), stated.labels, stated.sense, stated.vartype};
}

ModelTerms termsOf(const Qubo& model, Vartype vartype, const std::stop_token& stop)
{
    const bool spin = vartype == Vartype::Spin;
    ModelTerms stated{.vartype = vartype};
    stated.terms.reserve(model.size() + model.pairCount());
    RoundedSum offset;
    offset.add(model.offset());
    for (int variable = 0; variable < model.size(); ++variable) {
        throwIfStopped(stop);
        RoundedSum bias;
        bias.add(model.linear(variable) / 2);
        for (const Coupling& coupling : model.neighbours(variable))
            bias.add(coupling.coefficient / 4);
        offset.add(model.linear(variable) / 2);
        stated.terms.push_back({variable, variable, spin ? bias.simplest() : model.linear(variable)});
    }
    model.forEachPair([&](int first, int second, double coefficient) {
        throwIfStopped(stop);
        stated.terms.push_back({first, second, spin ? coefficient / 4 : coefficient});
        offset.add(coefficient / 4);
    });
    stated.offset = spin ? offset.simplest() : model.offset();
    return stated;
}

} // namespace annealscope
