#include "annealscope/mathprog/symbol.h"

#include "annealscope/basics/decimal.h"
#include "annealscope/mathprog/lexer.h"

#include <algorithm>
#include <cassert>

namespace annealscope::mathprog {
namespace {

std::size_t hashOf(TupleView tuple)
{
    std::size_t hash = 0;
    for (const auto& [number, word] : tuple)
        hash = hash * 1'000'003 + (word ? std::hash<const void*>()(word) : std::hash<double>()(number));
    return hash;
}

} // namespace

std::string Symbol::text() const
{
    return word ? *word : toDecimal(number + 0.0); // which turns -0 into 0
}

bool Symbol::operator<(const Symbol& other) const
{
    return word && other.word ? *word < *other.word : word || other.word ? !word : number < other.number;
}

std::string quotedIfNeeded(std::string_view word)
{
    // Only the lexer knows which of the characters beyond ASCII are letters.
    const auto isOneName = [&] {
        Lexer lexer(word);
        lexer.enterData();
        try {
            return lexer.next().text == word;
        } catch (const Mistake&) {
            return false;
        }
    };
    if (!word.empty() && isLetter(word.front()) && isOneName())
        return std::string(word);
    std::string quoted = "'";
    for (const char byte : word)
        quoted.append(byte == '\'' ? 2 : 1, byte);
    return quoted + '\'';
}

std::string nameOfMember(std::string_view array, TupleView subscripts)
{
    std::string name(array);
    for (char before = '['; const Symbol& symbol : subscripts) {
        (name += before) += symbol.word ? quotedIfNeeded(*symbol.word) : symbol.text();
        before = ',';
    }
    return subscripts.empty() ? name : name + ']';
}

int TupleSet::find(TupleView tuple) const
{
    assert(std::ssize(tuple) == m_dimension);
    for (auto place = static_cast<int>(m_places.size()); place < m_size; ++place)
        m_places.emplace(hashOf((*this)[place]), place);
    for (auto [entry, end] = m_places.equal_range(hashOf(tuple)); entry != end; ++entry) {
        if (std::ranges::equal((*this)[entry->second], tuple))
            return entry->second;
    }
    return -1;
}

void TupleSet::append(TupleView tuple)
{
    assert(std::ssize(tuple) == m_dimension);
    m_symbols.insert(m_symbols.end(), tuple.begin(), tuple.end());
    ++m_size;
}

bool TupleSet::insert(TupleView tuple)
{
    const bool isNew = !contains(tuple);
    if (isNew)
        append(tuple);
    return isNew;
}

} // namespace annealscope::mathprog
