#include "annealscope/proof/pairing.h"

#include <array>
#include <cmath>
#include <map>

namespace annealscope {
namespace {

/// Formats differ in how they write indices, so x[1,2], x(1,2), x[1][2], x_1_2 and x1_2 all become "x 1 2".
std::string withPlainIndices(std::string_view name)
{
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    std::string plain;
    bool isParted = false;
    for (const char character : name) {
        if (std::string_view("[](),_' ").find(character) != std::string_view::npos) {
            isParted = true;
            continue;
        }
        if (!plain.empty() && (isParted || (isDigit(character) && !isDigit(plain.back()))))
            plain += ' ';
        plain += character;
        isParted = false;
    }
    return plain;
}

/// For each wanted name, its place among the variables, if it has one. Equal names go first. Names that differ only in
/// their brackets match where that leaves no doubt.
std::vector<std::optional<int>> placesOfNames(std::span<const NamedVariable> wanted,
                                              std::span<const NamedVariable> variables)
{
    std::map<std::string_view, int> unmatched;
    for (int place = 0; const NamedVariable& variable : variables)
        unmatched.emplace(variable.name, place++);
    std::vector<std::optional<int>> places(wanted.size());
    std::map<std::string, std::array<std::vector<int>, 2>> alike;
    for (int index = 0; index < std::ssize(wanted); ++index) {
        if (const auto found = unmatched.extract(wanted[index].name))
            places[index] = found.mapped();
        else
            alike[withPlainIndices(wanted[index].name)][0].push_back(index);
    }
    for (const auto& [name, place] : unmatched)
        alike[withPlainIndices(name)][1].push_back(place);
    for (const auto& [name, sides] : alike) {
        if (sides[0].size() == 1 && sides[1].size() == 1)
            places[sides[0].front()] = sides[1].front();
    }
    return places;
}

} // namespace

Pairing::Pairing(const Domain& modelDomain, const Domain& referenceDomain)
    : model(BitModel::of(modelDomain)), reference(BitModel::of(referenceDomain)),
      inReference(referenceDomain.namedVariables()), ownBits(model.size() - static_cast<int>(model.products.size()))
{
    const std::vector<NamedVariable> variables = modelDomain.namedVariables();
    int size = model.size();
    for (const std::optional<int> place : placesOfNames(inReference, variables)) {
        inModel.push_back(place ? variables[*place] : inReference[inModel.size()]);
        if (place) {
            ownBits -= static_cast<int>(inModel.back().bits.size());
            continue;
        }
        missing.push_back(inModel.back().name);
        for (Coupling& bit : inModel.back().bits)
            bit.variable = size++;
    }
    model.grow(size - model.size());
}

State Pairing::asReference(StateView ofModel) const
{
    State state(reference.size());
    for (auto own = inModel.begin(); const NamedVariable& variable : inReference) {
        const double count = std::clamp(std::round(own++->valueIn(ofModel) - variable.least), 0.0, variable.range());
        if (!variable.bits.empty())
            spellOut(count, placeValues(variable.range()), std::span(state).subspan(variable.bits.front().variable));
    }
    reference.complete(state);
    return state;
}

bool Pairing::isInRange(StateView ofModel) const
{
    const State state = asReference(ofModel);
    return std::ranges::equal(inModel, inReference, [&](const NamedVariable& own, const NamedVariable& theirs) {
        return own.valueIn(ofModel) == theirs.valueIn(state);
    });
}

BitModel Pairing::heldAt(StateView ofReference) const
{
    BitModel held = model;
    for (auto own = inModel.begin(); const NamedVariable& variable : inReference)
        held.rows.push_back(rowOf(*own++, variable.valueIn(ofReference), variable.valueIn(ofReference)));
    return held;
}

} // namespace annealscope
