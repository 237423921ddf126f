#pragma once

#include "annealscope/mathprog/budget.h"
#include "annealscope/mathprog/script.h"

#include <array>
#include <functional>

namespace annealscope::mathprog {

/// The values of one statement's dummy indices, by their slots.
using Frame = std::vector<Symbol>;

/// Works out all that does not depend on a variable: values, conditions and sets. As in glpsol, a member of a set or a
/// parameter is worked out when it is first wanted, and then kept. All throw Mistake and Stopped.
class Evaluator {
public:
    using Set = std::shared_ptr<const TupleSet>;
    /// Takes the values of an indexing's own dummy indices, and returns false to end the walk.
    using Visit = std::function<bool(TupleView)>;

    Evaluator(const Script& script, std::string_view text, Budget& budget)
        : m_script(script), m_text(text), m_budget(budget), m_known(script.declarations.size())
    {
    }

    [[nodiscard]] Symbol value(const Expression& expression, Frame& frame);
    [[nodiscard]] double number(const Expression& expression, Frame& frame);
    [[nodiscard]] bool holds(const Expression& condition, Frame& frame);
    [[nodiscard]] Set set(const Expression& expression, Frame& frame);
    [[nodiscard]] Tuple valuesOf(std::span<const Expression> expressions, Frame& frame);
    /// False if the visit has ended it.
    bool forEach(const Expression& indexing, Frame& frame, const Visit& visit);
    /// Once with no subscripts, if it has no indexing.
    void forEachMember(const Declaration& declaration, const std::function<void(TupleView, Frame&)>& visit);

    /// One member of a parameter or a set.
    [[nodiscard]] Datum member(int declaration, TupleView subscripts, Span at);
    /// True once any member has been asked for.
    [[nodiscard]] bool isUsed(int declaration) const { return m_known[declaration].has_value(); }

private:
    struct Known {
        TupleSet subscripts;
        std::vector<Datum> members{};
    };
    class Step;
    struct Walk;

    [[nodiscard]] double arithmetic(const Expression& expression, Frame& frame);
    [[nodiscard]] double iteratedNumber(const Expression& expression, Frame& frame);
    [[nodiscard]] Symbol call(const Expression& expression, Frame& frame);
    [[nodiscard]] Symbol newWord(std::string word, Span at);
    [[nodiscard]] Tuple tuple(const Expression& expression, Frame& frame);
    [[nodiscard]] bool contains(const Expression& set, TupleView tuple, Frame& frame);
    [[nodiscard]] std::array<double, 3> progression(const Expression& range, Frame& frame);
    [[nodiscard]] Set builtSet(const Expression& expression, Frame& frame);
    bool walkFrom(std::size_t entry, Walk& walk);
    [[nodiscard]] Frame frameFor(const Declaration& declaration, TupleView subscripts, Span at);
    void check(const Declaration& declaration, TupleView subscripts, const Datum& datum, Frame& frame);

    const Script& m_script;
    std::string_view m_text;
    Budget& m_budget;
    std::vector<std::optional<Known>> m_known;
    int m_depth = 0;
};

} // namespace annealscope::mathprog
