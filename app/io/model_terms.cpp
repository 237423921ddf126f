#include "io/model_terms.h"

#include "annealscope/qubo/builder.h"
#include "io/source.h"
#include "io/words.h"

#include <unordered_set>

namespace annealscope {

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

LabelledQubo toLabelledQubo(const ModelTerms& stated)
{
    std::unordered_set<std::string_view> seen(stated.labels.size());
    for (const std::string& label : stated.labels) {
        if (!seen.insert(label).second)
            throw FileError(Words::tr("Two variables have the label %1.").arg(excerpt(QString::fromStdString(label))));
    }

    QuboBuilder builder(static_cast<int>(stated.labels.size()));
    builder.addOffset(stated.offset);
    for (const auto& [first, second, coefficient] : stated.terms) {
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
    return {std::move(builder).build(), stated.labels, stated.sense, stated.vartype};
}

ModelTerms termsOf(const Qubo& model, Vartype vartype)
{
    const bool spin = vartype == Vartype::Spin;
    ModelTerms stated{.offset = model.offset(), .vartype = vartype};
    stated.terms.reserve(model.size() + model.pairCount());
    for (int variable = 0; variable < model.size(); ++variable) {
        stated.terms.push_back({variable, variable, model.linear(variable) / (spin ? 2 : 1)});
        if (spin)
            stated.offset += model.linear(variable) / 2;
    }
    model.forEachPair([&](int first, int second, double coefficient) {
        stated.terms.push_back({first, second, coefficient / (spin ? 4 : 1)});
        if (spin) {
            stated.terms[first].coefficient += coefficient / 4;
            stated.terms[second].coefficient += coefficient / 4;
            stated.offset += coefficient / 4;
        }
    });
    return stated;
}

} // namespace annealscope
