#include "annealscope/problems/domain.h"

#include "annealscope/anneal/survey.h"
#include "annealscope/qubo/builder.h"

#include <cmath>

namespace annealscope {

double Domain::Weighting::weight() const
{
    return bound == std::floor(bound) && bound < 1e6 ? bound + 1 : toThreeDigits(bound * 1.01);
}

void Domain::Statement::addSlackBits()
{
    for (Constraint& constraint : constraints) {
        const auto count = static_cast<int>(AllowedSums::of(constraint).slackValues().size());
        constraint.firstSlack = count > 0 ? variables : -1;
        variables += count;
        slackBits += count;
    }
}

int Domain::ownerOfSlack(int variable) const
{
    return m_slackOwners.at(variable - (statement.variables - statement.slackBits));
}

Domain::Domain(Statement stated) : statement(std::move(stated))
{
    for (int index = 0; statement.slackBits > 0 && index < std::ssize(statement.constraints); ++index) {
        if (statement.constraints[index].firstSlack >= 0)
            m_slackOwners.insert(m_slackOwners.end(),
                                 AllowedSums::of(statement.constraints[index]).slackValues().size(), index);
    }
}

std::string Domain::constraintName(int constraint) const
{
    return "constraint " + std::to_string(constraint + 1);
}

double Domain::penaltyIn(const Formulation& formulation) const
{
    return formulation.choosesPenalty && statement.weighting ? statement.weighting->weight() : formulation.penalty;
}

double Domain::weightIn(const Formulation& formulation, int family) const
{
    const auto own = formulation.familyWeights.find(statement.families.at(family));
    return own != formulation.familyWeights.end() ? own->second : penaltyIn(formulation);
}

void Domain::setWeight(Formulation& formulation, int /*family*/, double weight) const
{
    formulation.penalty = weight;
    formulation.choosesPenalty = false;
}

double Domain::worth(const Answer& answer) const
{
    const double cost = hasObjective() ? statement.objective->energy(encode(answer)) : 0;
    return statement.sense == Sense::Maximize ? 0 - cost : cost;
}

std::string Domain::slackLabel(int variable) const
{
    const int owner = ownerOfSlack(variable);
    return indexedLabel("slack:" + constraintName(owner), {variable - statement.constraints[owner].firstSlack + 1});
}

State Domain::withSlack(State state) const
{
    state.resize(statement.variables);
    for (const Constraint& constraint : statement.constraints) {
        if (constraint.firstSlack >= 0) {
            const AllowedSums sums = AllowedSums::of(constraint);
            spellOut(std::round(sums.high - constraint.sum(state) / sums.unit), sums.slackValues(),
                     std::span(state).subspan(constraint.firstSlack));
        }
    }
    return state;
}

std::string quotedLabel(std::string_view text)
{
    std::string json = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\')
            json += '\\';
        json += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
    }
    return json + '"';
}

std::string indexedLabel(std::string_view name, std::initializer_list<int> indices)
{
    std::string text(name);
    for (const int index : indices)
        text.append("[").append(std::to_string(index)).append("]");
    return quotedLabel(text);
}

Answer decodeOneHot(StateView bits, int size)
{
    Answer choices;
    for (; !bits.empty(); bits = bits.subspan(size)) {
        const StateView own = bits.first(size);
        choices.push_back(
            std::ranges::count(own, 1) == 1 ? static_cast<int>(std::ranges::find(own, 1) - own.begin()) + 1 : 0);
    }
    return choices;
}

State encodeOneHot(std::span<const int> choices, int size)
{
    State bits(choices.size() * size);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (choices[index] > 0)
            bits.at(index * size + choices[index] - 1) = 1;
    }
    return bits;
}

std::vector<int> Domain::broken(StateView state) const
{
    std::vector<int> positions;
    for (int index = 0; index < std::ssize(statement.constraints); ++index) {
        if (const Constraint& each = statement.constraints[index];
            each.isExactlyOne() ? each.bitsOn(state) != 1 : each.violation(state) > 0)
            positions.push_back(index);
    }
    return positions;
}

std::shared_ptr<const LabelledQubo> subjectOf(const std::shared_ptr<const Domain>& domain)
{
    const Domain::Statement& statement = domain->statement;
    LabelledQubo labelled{domain->hasObjective() ? *statement.objective : QuboBuilder(statement.variables).build(),
                          {},
                          statement.sense,
                          statement.vartype,
                          {},
                          domain};
    for (int variable = 0; variable < statement.variables; ++variable)
        labelled.labels.push_back(domain->label(variable));
    for (const Constraint& constraint : statement.constraints) {
        if (constraint.isExactlyOne())
            labelled.constraints.push_back(constraint.members);
    }
    return std::make_shared<const LabelledQubo>(std::move(labelled));
}

} // namespace annealscope
