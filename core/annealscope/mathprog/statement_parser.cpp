// The statements of the model section, as in the GNU MathProg reference manual (Makhorin, 2020, section 4).
//
// Three short forms go beyond it, so that what people write on a blackboard is a model too. A formula by itself is
// minimised, and a comparison by itself is a constraint. An objective or a constraint needs no name. And where there
// is no `var` at all, each name that is not declared is a bit.

#include "annealscope/mathprog/budget.h"
#include "annealscope/mathprog/data_parser.h"
#include "annealscope/mathprog/expression_parser.h"
#include "annealscope/mathprog/spelling.h"

#include <utility>

namespace annealscope::mathprog {
namespace {

using Kind = Declaration::Kind;

bool hasToken(const Tokens& tokens, std::string_view word, int times = 1)
{
    return std::ranges::count_if(tokens.all(), [&](const Token& token) { return token.is(word); }) >= times;
}

bool isAmong(const Token& token, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

class StatementParser {
public:
    StatementParser(Tokens& tokens, Script& script)
        : m_tokens(tokens), m_script(script), m_impliesBits(!hasToken(tokens, "var")),
          m_expressions(tokens, script, m_impliesBits)
    {
    }

    void statements()
    {
        while (!m_tokens.isAtEnd() && !isAmong(m_tokens.peek(), {"data", "end"})) {
            if (!m_tokens.accept(";"))
                statement();
        }
        std::string words;
        for (const std::string& word : m_passedOver)
            words.append(words.empty() ? "" : ", ").append(word);
        if (!words.empty())
            m_script.notes.push_back({m_firstPassedOver, say::passedOver, {words}});
    }

private:
    void statement()
    {
        const Token& first = m_tokens.peek();
        if (first.is("table"))
            throw Mistake(first.span, say::refusedTable);
        if (first.is("for") && !m_tokens.peek(1).is("{"))
            throw Mistake(first.span, say::writeRuleForEach);
        if (isAmong(first, {"solve", "display", "printf", "for"})
            || (first.is("option") && m_tokens.peek(1).kind == Token::Kind::Name)
            || (isAmong(first, {"check", "set", "param"})
                && m_passedOver.contains("solve"))) // they may speak of its result
            return passOver();
        // Implied bits are declared as they are met, so the statement is put in its place first.
        Declaration& made = m_script.declarations.emplace_back();
        m_index = static_cast<int>(m_script.declarations.size()) - 1;
        made.nameSpan = first.span;
        if (m_tokens.accept("set")) {
            set(made);
        } else if (m_tokens.accept("param") || m_tokens.accept("var")) {
            quantity(made, first.is("var") ? Kind::Variable : Kind::Parameter);
        } else if (m_tokens.accept("check")) {
            made.kind = Kind::Check;
            readIndexing(made);
            m_tokens.accept(":");
            made.definition = m_expressions.condition();
        } else {
            objectiveOrConstraint(made);
        }
        made.frameSize = m_expressions.endStatement();
        m_script.lacksSemicolon = m_impliesBits && m_tokens.isAtEnd() && made.kind > Kind::Variable;
        if (!m_script.lacksSemicolon)
            m_tokens.expect(";");
        made.span = first.span.through(m_tokens.lastSpan());
    }

    /// `for` takes a statement or a block of them, and the others end at their semicolon.
    void passOver()
    {
        if (m_passedOver.empty())
            m_firstPassedOver = m_tokens.peek().span;
        m_passedOver.insert(m_tokens.peek().text);
        const auto skipBraces = [this] {
            int depth = 0;
            do {
                if (m_tokens.isAtEnd())
                    m_tokens.expect("}");
                const Token& token = m_tokens.take();
                depth += int{token.is("{")} - int{token.is("}")};
            } while (depth > 0);
        };
        while (m_tokens.accept("for")) {
            skipBraces();
            m_tokens.accept(":");
        }
        if (m_tokens.peek().is("{"))
            return skipBraces();
        // A statement that lacks its semicolon must not swallow the one after it.
        const auto isAtDeclaration = [this] {
            const bool hasKeyword =
                isAmong(m_tokens.peek(), {"set", "param", "var", "s.t.", "subject", "minimize", "maximize"})
                && m_tokens.peek(1).kind == Token::Kind::Name;
            const bool hasLabel = isAtLabel(false) && !m_expressions.isKnown(m_tokens.peek().text)
                                  && !isAmong(m_tokens.peek(), {"then", "else", "in", "and", "or"});
            return m_tokens.startsLine() && (hasKeyword || hasLabel);
        };
        for (bool isFirst = true; !m_tokens.peek().is(";") && !m_tokens.isAtEnd() && (isFirst || !isAtDeclaration());
             isFirst = false) {
            if (m_tokens.peek().is("{"))
                skipBraces();
            else
                m_tokens.take();
        }
        m_tokens.expect(";");
    }

    void readIndexing(Declaration& made)
    {
        if (m_tokens.peek().is("{"))
            made.indexing = m_expressions.indexing();
        made.arity = made.indexing ? made.indexing->dimension : 0;
        made.given = TupleSet(made.arity);
    }

    void head(Declaration& made, Kind kind)
    {
        const Token& name = m_expressions.takeNewName();
        made.kind = kind;
        made.name = name.text;
        made.nameSpan = name.span;
        if (m_tokens.peek().kind == Token::Kind::String) // an alias, for reports that we do not make
            m_tokens.take();
        readIndexing(made);
        if (!m_script.names.emplace(made.name, m_index).second)
            throw Mistake(name.span, say::nameTaken, {name.text});
    }

    void refuseSecondValue(const Declaration& made) const
    {
        if (made.source() && isAmong(m_tokens.peek(), {":=", "default"}))
            throw Mistake(m_tokens.here(), say::givenTwice, {made.name});
    }

    void set(Declaration& made)
    {
        head(made, Kind::Set);
        std::optional<int> dimension;
        const auto members = [&] {
            Expression read = m_expressions.set();
            expectDimension(read, dimension.value_or(read.dimension));
            dimension = made.dimension = read.dimension;
            return read;
        };
        for (;;) {
            m_tokens.accept(",");
            const Span start = m_tokens.peek().span;
            refuseSecondValue(made);
            if (m_tokens.accept("dimen")) {
                const Token& count = m_tokens.take();
                if (count.number < 1 || count.number > most::dimension
                    || dimension.value_or(count.number) != count.number)
                    throw Mistake(count.span, say::expected, {std::to_string(dimension.value_or(2)), count.text});
                dimension = made.dimension = static_cast<int>(count.number);
            } else if (m_tokens.accept("within") || m_tokens.accept("in")) {
                Expression outer = members();
                made.restrictions.push_back({Op::In, std::move(outer), start.through(m_tokens.lastSpan())});
            } else if (m_tokens.accept(":=") || m_tokens.accept("=")) {
                made.definition = members();
            } else if (m_tokens.accept("default")) {
                made.fallback = members();
            } else if (!m_tokens.accept("ordered")) { // AMPL's word for what every set here is
                return;
            }
        }
    }

    void quantity(Declaration& made, Kind kind)
    {
        head(made, kind);
        const bool isParameter = kind == Kind::Parameter;
        for (;;) {
            m_tokens.accept(",");
            const Token& next = m_tokens.peek();
            const std::optional<Op> relation = comparisonOf(next);
            refuseSecondValue(made);
            if (isParameter && isAmong(next, {":=", "="}) && isAmong(m_tokens.peek(1), {"[", "{"}))
                throw Mistake(m_tokens.peek(1).span, say::writeList, {made.name});
            if (m_tokens.accept("integer")) {
                made.isInteger = true;
            } else if (m_tokens.accept("binary") || m_tokens.accept("logical")) {
                made.isBinary = true;
            } else if (isParameter && m_tokens.accept("symbolic")) {
                made.isSymbolic = true;
            } else if (isParameter && m_tokens.accept(":=")) {
                made.definition = m_expressions.value();
            } else if (isParameter && m_tokens.accept("default")) {
                made.fallback = m_expressions.value();
            } else if (isParameter && m_tokens.accept("in")) {
                Expression allowed = m_expressions.set();
                expectDimension(allowed, 1);
                made.restrictions.push_back({Op::In, std::move(allowed), next.span.through(m_tokens.lastSpan())});
            } else if (isParameter && relation == Op::Equal && !made.definition) {
                // To MathProg this only checks the data, and to AMPL it is the value. As a default it serves both.
                m_tokens.take();
                made.fallback = m_expressions.value();
                made.restrictions.push_back({Op::Equal, *made.fallback, next.span.through(m_tokens.lastSpan())});
            } else if (relation) {
                if (isParameter)
                    m_tokens.take();
                else
                    takeRelation();
                Expression bound = m_expressions.value();
                made.restrictions.push_back({*relation, std::move(bound), next.span.through(m_tokens.lastSpan())});
            } else {
                if (next.kind == Token::Kind::Name && !m_tokens.startsLine())
                    throw Mistake(next.span, say::expected, {isParameter ? "default" : "binary", next.text});
                return;
            }
        }
    }

    Op takeRelation()
    {
        const std::optional<Op> relation = comparisonOf(m_tokens.peek());
        if (relation != Op::AtMost && relation != Op::Equal && relation != Op::AtLeast)
            throw Mistake(m_tokens.here(), say::expectedRelation);
        m_tokens.take();
        return *relation;
    }

    [[nodiscard]] bool isAtLabel(bool followsKeyword) const
    {
        const Token& name = m_tokens.peek();
        const Token& next = m_tokens.peek(1);
        if (name.kind != Token::Kind::Name || next.is("(") || name.is("if") || (isIterated(name) && next.is("{")))
            return false;
        return next.is(":") || next.is("{") || next.kind == Token::Kind::String
               || (followsKeyword && !m_impliesBits && !m_expressions.isKnown(name.text) && !next.is("["));
    }

    void objectiveOrConstraint(Declaration& made)
    {
        const Token& first = m_tokens.peek();
        const bool saysObjective =
            isAmong(first, {"minimize", "maximize", "minimise", "maximise", "min", "max"}) && !m_tokens.peek(1).is("{");
        const bool saysConstraint =
            first.is("s.t.") || (isAmong(first, {"subject", "subj"}) && m_tokens.peek(1).is("to"));
        for (int words = saysObjective || first.is("s.t.") ? 1 : saysConstraint ? 2 : 0; words > 0; --words)
            m_tokens.take();
        made.maximises = saysObjective && first.text.starts_with("max");
        made.kind = Kind::Constraint;
        const bool hasLabel = isAtLabel(saysObjective || saysConstraint);
        // In `E = (x + y - 1)^2` the E is only a name for the formula.
        const bool namesFormula = !saysConstraint && m_impliesBits && m_tokens.peek(1).is("=")
                                  && isAmong(m_tokens.peek(), {"E", "H", "Q", "f", "energy"})
                                  && !hasToken(m_tokens, m_tokens.peek().text, 2);
        if (hasLabel || namesFormula) {
            head(made, Kind::Constraint);
            m_tokens.expect(namesFormula ? "=" : ":");
        } else if (saysObjective) {
            m_tokens.accept(":");
        }
        if (const Token& value = m_tokens.peek(2);
            m_impliesBits && !saysConstraint && !hasLabel && !namesFormula && first.kind == Token::Kind::Name
            && !m_script.find(first.text, Kind::Parameter) && isAmong(m_tokens.peek(1), {"=", ":="})
            && value.kind == Token::Kind::Number && value.number != 0 && value.number != 1
            && !isAmong(m_tokens.peek(3), {"*", "-", "+", "/"}))
            throw Mistake(first.span, say::writeParameter, {first.text, value.text});
        Expression body = m_expressions.formula();
        if (!m_tokens.startsLine() || (m_impliesBits && !saysObjective && !saysConstraint && !hasLabel))
            m_expressions.refuseJuxtaposition();
        m_tokens.accept(",");
        if (saysObjective || namesFormula || (!saysConstraint && !hasLabel && !comparisonOf(m_tokens.peek()))) {
            if (std::exchange(m_hasObjective, true) && !hasLabel)
                throw Mistake(body.span, say::secondFormula);
            made.kind = Kind::Objective;
            made.definition = std::move(body);
            return;
        }
        if (!hasLabel)
            made.name = std::string("rule:").append(std::to_string(++m_namelessRules));
        made.sides.push_back(std::move(body));
        comparisons(made);
    }

    void comparisons(Declaration& made)
    {
        made.relation = takeRelation();
        made.sides.push_back(m_expressions.formula());
        m_tokens.accept(",");
        if (const Span mark = m_tokens.peek().span; comparisonOf(m_tokens.peek())) {
            const bool agrees = takeRelation() == made.relation && made.relation != Op::Equal;
            made.sides.push_back(m_expressions.formula());
            if (!agrees || made.sides.front().type == Type::Formula || made.sides.back().type == Type::Formula)
                throw Mistake(mark, say::expectedRange);
        }
        if (!m_tokens.startsLine())
            m_expressions.refuseJuxtaposition();
    }

    Tokens& m_tokens;
    Script& m_script;
    bool m_impliesBits;
    ExpressionParser m_expressions;
    int m_index = 0; ///< Of the declaration that is being read.
    bool m_hasObjective = false;
    int m_namelessRules = 0;
    std::set<std::string> m_passedOver;
    Span m_firstPassedOver;
};

} // namespace

Script parse(std::string_view text)
{
    Tokens tokens(text);
    Script script;
    StatementParser(tokens, script).statements();
    refuseAmbiguousBits(script);
    script.endOfModel = tokens.peek().span.begin;
    if (tokens.peek().is("data"))
        parseData(tokens, script);
    script.endOfData = tokens.peek().span.begin;
    if (tokens.accept("end") && !tokens.isAtEnd())
        tokens.expect(";");
    script.comments = tokens.comments();
    if (tokens.leftOver())
        script.notes.push_back({*tokens.leftOver(), say::afterEnd});
    return script;
}

} // namespace annealscope::mathprog
