#include "annealscope/mathprog/spelling.h"

#include <algorithm>
#include <map>

namespace annealscope::mathprog {
namespace {

std::string inLowerCase(std::string name)
{
    for (char& letter : name)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return name;
}

/// True if one letter has been added, left out, changed, or swapped with its neighbour.
bool areOneSlipApart(std::string_view first, std::string_view second)
{
    for (; !first.empty() && !second.empty() && first.front() == second.front(); second.remove_prefix(1))
        first.remove_prefix(1);
    for (; !first.empty() && !second.empty() && first.back() == second.back(); second.remove_suffix(1))
        first.remove_suffix(1);
    return (first.size() <= 1 && second.size() <= 1)
           || (first.size() == 2 && second.size() == 2 && first[0] == second[1] && first[1] == second[0]);
}

} // namespace

Mistake unknownName(const Script& script, const std::string& name, Span span)
{
    // Any two names of one or two letters are nearly alike.
    constexpr std::size_t shortestGuessed = 3;
    std::vector<std::string> known;
    known.reserve(script.names.size());
    for (const auto& [declared, index] : script.names)
        known.push_back(declared);
    known.insert(known.end(), {"minimize", "maximize", "param", "subject", "var", "set", "sum", "prod"});
    const auto meant = std::ranges::find_if(known, [&, wanted = inLowerCase(name)](const std::string& each) {
        return each != name
               && (inLowerCase(each) == wanted
                   || (name.size() >= shortestGuessed && areOneSlipApart(inLowerCase(each), wanted)));
    });
    return meant != known.end() ? Mistake(span, say::maybeMisspelt, {name, *meant})
                                : Mistake(span, say::notDeclared, {name});
}

void refuseAmbiguousBits(const Script& script)
{
    const auto isOperand = [&](const std::string& name) {
        return script.find(name, Declaration::Kind::Parameter) || script.find(name, Declaration::Kind::Variable);
    };
    std::map<std::string, std::string> spellings;
    for (const Declaration& bit : script.declarations) {
        if (!bit.isImplied)
            continue;
        if (const auto [earlier, isNew] = spellings.try_emplace(inLowerCase(bit.name), bit.name); !isNew)
            throw Mistake(bit.nameSpan, say::maybeSameBit, {bit.name, earlier->second});
        for (std::size_t cut = 1; cut < bit.name.size(); ++cut) {
            if (isOperand(bit.name.substr(0, cut)) && isOperand(bit.name.substr(cut)))
                throw Mistake(bit.nameSpan, say::maybeProduct,
                              {bit.name, bit.name.substr(0, cut), bit.name.substr(cut)});
        }
    }
}

} // namespace annealscope::mathprog
