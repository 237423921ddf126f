#pragma once

#include "annealscope/mathprog/script.h"
#include "annealscope/mathprog/tokens.h"

namespace annealscope::mathprog {

/// How tightly an operator binds, from the loosest.
enum class Level : std::uint8_t {
    Or,
    And,
    Not,
    Relation,
    Union,
    Intersection,
    Cross,
    Range,
    Concatenation,
    Addition,
    Multiplication,
    Sign,
    Power
};

/// Reads the expressions of one statement after another, resolves their names and checks their types. All throw
/// Mistake.
class ExpressionParser {
public:
    /// With `impliesBits`, a name that is not declared becomes a bit.
    ExpressionParser(Tokens& tokens, Script& script, bool impliesBits)
        : m_tokens(tokens), m_script(script), m_impliesBits(impliesBits)
    {
    }

    /// Reads on for as long as the operators bind at least as tightly as the level.
    [[nodiscard]] Expression read(Level level);
    [[nodiscard]] Expression value();
    [[nodiscard]] Expression formula();
    [[nodiscard]] Expression condition();
    [[nodiscard]] Expression set();
    /// Its dummy indices stay known until the statement ends.
    [[nodiscard]] Expression indexing();
    /// Forgets the dummy indices, and returns how many slots the statement has used.
    int endStatement();

    /// Takes a name that nothing has yet.
    const Token& takeNewName();
    [[nodiscard]] bool isKnown(std::string_view name) const;
    /// Throws if an operand stands where an operator would have to.
    void refuseJuxtaposition() const;

private:
    [[nodiscard]] Expression operand();
    [[nodiscard]] Expression bracketed();
    [[nodiscard]] Expression braced();
    [[nodiscard]] Expression entry(int firstSlot, std::optional<Expression> readSet);
    [[nodiscard]] Expression entries(Span open, int firstSlot, std::optional<Expression> firstSet);
    [[nodiscard]] bool startsEntry() const;
    [[nodiscard]] Expression conditional();
    [[nodiscard]] Expression iterated(Op op, Level level);
    [[nodiscard]] Expression call();
    [[nodiscard]] Expression reference();
    [[nodiscard]] std::vector<Expression> listUpTo(std::string_view mark);
    void close(std::string_view mark);

    Tokens& m_tokens;
    Script& m_script;
    bool m_impliesBits;
    std::vector<std::pair<std::string, int>> m_dummies; ///< Those in scope, with their slots.
    int m_slots = 0;
    int m_depth = 0;
};

/// The comparison that the token stands for.
[[nodiscard]] std::optional<Op> comparisonOf(const Token& token);
/// True for a keyword that an indexing follows, such as `sum`.
[[nodiscard]] bool isIterated(const Token& token);
/// Throws Mistake unless the members of the set, or the tuple, have so many places. `{}` has any number.
void expectDimension(Expression& expression, int dimension);

} // namespace annealscope::mathprog
