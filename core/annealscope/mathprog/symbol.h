#pragma once

#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace annealscope::mathprog {

/// A number or a word: what a set holds, an index runs over and a parameter gives.
struct Symbol {
    double number = 0;
    const std::string* word = nullptr; ///< From the script's one Words, so equal words have one address.

    /// Without quotes.
    [[nodiscard]] std::string text() const;
    bool operator==(const Symbol&) const = default;
    /// Numbers come before words.
    [[nodiscard]] bool operator<(const Symbol& other) const;
};

class Words {
public:
    [[nodiscard]] Symbol operator()(std::string word) { return {0, &*m_words.insert(std::move(word)).first}; }

private:
    std::set<std::string> m_words;
};

using Tuple = std::vector<Symbol>;
using TupleView = std::span<const Symbol>;

/// As the data section would have it: in quotes, unless it starts with a letter and has no space or the like.
[[nodiscard]] std::string quotedIfNeeded(std::string_view word);
/// As glpsol names it, such as `x[1,'New York']`.
[[nodiscard]] std::string nameOfMember(std::string_view array, TupleView subscripts);

/// Distinct tuples of one length, in the order in which they were added.
class TupleSet {
public:
    explicit TupleSet(int dimension = 1) : m_dimension(dimension) {}

    [[nodiscard]] int dimension() const { return m_dimension; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] TupleView operator[](int place) const
    {
        return std::span(m_symbols).subspan(static_cast<std::size_t>(place) * m_dimension, m_dimension);
    }
    /// Its place, or -1.
    [[nodiscard]] int find(TupleView tuple) const;
    [[nodiscard]] bool contains(TupleView tuple) const { return find(tuple) >= 0; }

    /// For a tuple that it is known to lack.
    void append(TupleView tuple);
    /// False if it has the tuple already.
    bool insert(TupleView tuple);

private:
    int m_dimension;
    int m_size = 0;
    std::vector<Symbol> m_symbols;
    /// Places by their tuples' hashes. Most sets are only walked through, so find() fills it.
    mutable std::unordered_multimap<std::size_t, int> m_places;
};

} // namespace annealscope::mathprog
