// Expressions are read by precedence climbing, with the operators and the levels of the GNU MathProg reference manual
// (Makhorin, 2020, section 3). As in AMPL, and unlike MathProg, variables may be multiplied and raised to powers.

#include "annealscope/mathprog/expression_parser.h"

#include "annealscope/mathprog/budget.h"
#include "annealscope/mathprog/functions.h"
#include "annealscope/mathprog/spelling.h"

#include <array>
#include <utility>

namespace annealscope::mathprog {
namespace {

struct Operator {
    std::string_view word;
    Op op;
    Level level = Level::Relation;
};

constexpr auto infixOperators = std::to_array<Operator>({{"or", Op::Or, Level::Or},
                                                         {"and", Op::And, Level::And},
                                                         {"<", Op::Below},
                                                         {"<=", Op::AtMost},
                                                         {"=", Op::Equal},
                                                         {">=", Op::AtLeast},
                                                         {">", Op::Above},
                                                         {"<>", Op::Unequal},
                                                         {"in", Op::In},
                                                         {"within", Op::Within},
                                                         {"union", Op::Union, Level::Union},
                                                         {"diff", Op::Difference, Level::Union},
                                                         {"symdiff", Op::SymmetricDifference, Level::Union},
                                                         {"inter", Op::Intersection, Level::Intersection},
                                                         {"cross", Op::Cross, Level::Cross},
                                                         {"..", Op::Range, Level::Range},
                                                         {"&", Op::Concatenate, Level::Concatenation},
                                                         {"+", Op::Add, Level::Addition},
                                                         {"-", Op::Add, Level::Addition},
                                                         {"less", Op::Excess, Level::Addition},
                                                         {"*", Op::Multiply, Level::Multiplication},
                                                         {"/", Op::Divide, Level::Multiplication},
                                                         {"div", Op::Quotient, Level::Multiplication},
                                                         {"mod", Op::Remainder, Level::Multiplication},
                                                         {"^", Op::Power, Level::Power}});

/// The level is that of what follows the indexing.
constexpr auto iteratedOperators = std::to_array<Operator>({{"sum", Op::Sum, Level::Multiplication},
                                                            {"prod", Op::Product, Level::Multiplication},
                                                            {"min", Op::Least, Level::Multiplication},
                                                            {"max", Op::Greatest, Level::Multiplication},
                                                            {"forall", Op::ForAll, Level::And},
                                                            {"exists", Op::Exists, Level::And},
                                                            {"setof", Op::SetOf, Level::Concatenation}});

const Operator* operatorOf(const Token& token, std::span<const Operator> table)
{
    const auto found = std::ranges::find_if(table, [&](const Operator& each) { return token.is(each.word); });
    return found != table.end() ? &*found : nullptr;
}

bool isFreeWord(const Token& token)
{
    constexpr auto reserved = std::to_array<std::string_view>({"if", "then", "else", "by", "not", "Infinity"});
    return token.kind == Token::Kind::Name && !operatorOf(token, infixOperators)
           && std::ranges::count(reserved, token.text) == 0;
}

/// A value may stand for a formula, and for a condition, which holds unless it is 0.
Expression typed(Expression expression, Type wanted)
{
    const Type type = expression.type;
    if (type == wanted || (type == Type::Value && wanted != Type::Set))
        return expression;
    throw Mistake(expression.span, type == Type::Formula && wanted != Type::Set ? say::expectedConstant
                                   : wanted == Type::Set                        ? say::expectedSet
                                   : wanted == Type::Condition                  ? say::expectedCondition
                                                                                : say::expectedValue);
}

void adopt(Expression& parent, Expression child)
{
    parent.span = {std::min(parent.span.begin, child.span.begin), std::max(parent.span.end, child.span.end)};
    parent.height = std::max(parent.height, child.height + 1);
    require(parent.height, most::nesting, child.span, say::tooDeep);
    if (parent.type == Type::Value && child.type == Type::Formula)
        parent.type = Type::Formula;
    parent.operands.push_back(std::move(child));
}

template <class... Operands>
Expression node(Op op, Type type, Span span, Operands&&... operands)
{
    Expression made{op, type, span};
    (adopt(made, std::forward<Operands>(operands)), ...);
    return made;
}

bool isEmptySet(const Expression& set)
{
    return set.op == Op::Listed && set.operands.empty();
}

void matchDimensions(Expression& first, Expression& second)
{
    isEmptySet(first) ? expectDimension(first, second.dimension) : expectDimension(second, first.dimension);
}

Expression withDimension(Expression expression, int dimension)
{
    require(dimension, most::dimension, expression.span, say::tooDeep);
    expression.dimension = dimension;
    return expression;
}

Expression combined(Op op, Expression left, Expression right)
{
    const auto of = [&](Type result, Type first, Type second) {
        const Span span = left.span;
        Expression checked = typed(std::move(left), first);
        return node(op, result, span, std::move(checked), typed(std::move(right), second));
    };
    switch (op) {
    case Op::Or:
    case Op::And: return of(Type::Condition, Type::Condition, Type::Condition);
    case Op::Add:
    case Op::Multiply: return of(Type::Value, Type::Formula, Type::Formula);
    case Op::Divide:
    case Op::Power: return of(Type::Value, Type::Formula, Type::Value);
    case Op::Concatenate:
    case Op::Excess:
    case Op::Quotient:
    case Op::Remainder: return of(Type::Value, Type::Value, Type::Value);
    case Op::Range: return of(Type::Set, Type::Value, Type::Value);
    case Op::In:
    case Op::Within:
    case Op::Union:
    case Op::Difference:
    case Op::SymmetricDifference:
    case Op::Intersection:
    case Op::Cross: break;
    default: return of(Type::Condition, Type::Value, Type::Value);
    }
    const bool isTest = op == Op::In || op == Op::Within;
    Expression made = of(isTest ? Type::Condition : Type::Set, op == Op::In ? Type::Several : Type::Set, Type::Set);
    if (op != Op::Cross)
        matchDimensions(made.operands[0], made.operands[1]);
    const int dimension = made.operands[0].dimension + (op == Op::Cross ? made.operands[1].dimension : 0);
    return withDimension(std::move(made), dimension);
}

bool usesSlots(const Expression& expression, int first, int end)
{
    return (expression.op == Op::Dummy && expression.index >= first && expression.index < end)
           || std::ranges::any_of(expression.operands,
                                  [&](const Expression& each) { return usesSlots(each, first, end); });
}

} // namespace

std::optional<Op> comparisonOf(const Token& token)
{
    const Operator* found = operatorOf(token, infixOperators);
    return found && found->op >= Op::Below && found->op <= Op::Unequal ? std::optional(found->op) : std::nullopt;
}

bool isIterated(const Token& token)
{
    return operatorOf(token, iteratedOperators) != nullptr;
}

void expectDimension(Expression& expression, int dimension)
{
    if (isEmptySet(expression))
        expression.dimension = dimension;
    if (expression.dimension != dimension)
        throw Mistake(expression.span, say::expectedDimension,
                      {std::to_string(dimension), std::to_string(expression.dimension)});
}

Expression ExpressionParser::value()
{
    return typed(read(Level::Concatenation), Type::Value);
}

Expression ExpressionParser::formula()
{
    return typed(read(Level::Concatenation), Type::Formula);
}

Expression ExpressionParser::condition()
{
    return typed(read(Level::Or), Type::Condition);
}

Expression ExpressionParser::set()
{
    return typed(read(Level::Union), Type::Set);
}

int ExpressionParser::endStatement()
{
    m_dummies.clear();
    return std::exchange(m_slots, 0);
}

bool ExpressionParser::isKnown(std::string_view name) const
{
    return m_script.names.contains(name)
           || std::ranges::any_of(m_dummies, [&](const auto& dummy) { return dummy.first == name; });
}

const Token& ExpressionParser::takeNewName()
{
    if (m_tokens.peek().kind != Token::Kind::Name)
        throw Mistake(m_tokens.here(), say::expectedName);
    if (!isFreeWord(m_tokens.peek()))
        throw Mistake(m_tokens.here(), say::reservedWord, {m_tokens.peek().text});
    if (isKnown(m_tokens.peek().text))
        throw Mistake(m_tokens.here(), say::nameTaken, {m_tokens.peek().text});
    return m_tokens.take();
}

void ExpressionParser::refuseJuxtaposition() const
{
    if (const Token& next = m_tokens.peek(); isFreeWord(next) || next.kind == Token::Kind::Number || next.is("("))
        throw Mistake(next.span, say::expectedOperator, {next.text});
}

void ExpressionParser::close(std::string_view mark)
{
    if (!m_tokens.startsLine())
        refuseJuxtaposition();
    m_tokens.expect(mark);
}

Expression ExpressionParser::read(Level level)
{
    require(++m_depth, most::nesting, m_tokens.here(), say::tooDeep);
    Expression left = operand();
    for (bool isOpenSum = false;;) {
        const bool isNegated =
            m_tokens.peek().is("not") && (m_tokens.peek(1).is("in") || m_tokens.peek(1).is("within"));
        const Operator* found = operatorOf(m_tokens.peek(isNegated ? 1 : 0), infixOperators);
        if (!found || found->level < level)
            break;
        if (isNegated)
            m_tokens.take();
        const Span mark = m_tokens.take().span;
        Expression right = read(found->op == Op::Power ? Level::Sign : Level(static_cast<int>(found->level) + 1));
        if (found->word == "-")
            right = node(Op::Negate, Type::Value, mark, typed(std::move(right), Type::Formula));
        // A long sum is one node, or its depth would be its length.
        if (isOpenSum && found->op == Op::Add)
            adopt(left, typed(std::move(right), Type::Formula));
        else
            left = combined(found->op, std::move(left), std::move(right));
        isOpenSum = found->op == Op::Add;
        if (found->op == Op::Range && m_tokens.accept("by"))
            adopt(left, value());
        if (isNegated)
            left = node(Op::Not, Type::Condition, mark, std::move(left));
    }
    --m_depth;
    return left;
}

Expression ExpressionParser::operand()
{
    const Token& token = m_tokens.peek();
    if (token.kind == Token::Kind::Number || token.kind == Token::Kind::String || token.is("Infinity")) {
        m_tokens.take();
        return {.span = token.span,
                .symbol = token.kind == Token::Kind::String   ? (*m_script.words)(token.text)
                          : token.kind == Token::Kind::Number ? Symbol{token.number}
                                                              : Symbol{std::numeric_limits<double>::infinity()}};
    }
    if (m_tokens.accept("+"))
        return typed(read(Level::Sign), Type::Formula);
    if (m_tokens.accept("-"))
        return node(Op::Negate, Type::Value, token.span, typed(read(Level::Sign), Type::Formula));
    if (m_tokens.accept("not"))
        return node(Op::Not, Type::Condition, token.span, typed(read(Level::Not), Type::Condition));
    if (token.is("("))
        return bracketed();
    if (token.is("if"))
        return conditional();
    if (token.is("{")) {
        const std::size_t outer = m_dummies.size();
        Expression made = braced();
        m_dummies.resize(outer);
        return made;
    }
    if (!isFreeWord(token))
        throw Mistake(m_tokens.here(), token.is("[") ? say::writeBrackets : say::expectedOperand);
    if (const Operator* found = operatorOf(token, iteratedOperators); found && m_tokens.peek(1).is("{"))
        return iterated(found->op, found->level);
    return m_tokens.peek(1).is("(") ? call() : reference();
}

std::vector<Expression> ExpressionParser::listUpTo(std::string_view mark)
{
    std::vector<Expression> items;
    m_tokens.take();
    do {
        items.push_back(read(Level::Or));
    } while (m_tokens.accept(","));
    close(mark);
    return items;
}

Expression ExpressionParser::bracketed()
{
    const Span open = m_tokens.peek().span;
    std::vector<Expression> items = listUpTo(")");
    Expression made{Op::Bracketed, Type::Several, open};
    if (items.size() == 1) {
        made = std::move(items.front());
    } else {
        for (Expression& item : items)
            adopt(made, typed(std::move(item), Type::Value));
        made = withDimension(std::move(made), static_cast<int>(items.size()));
    }
    made.span = open.through(m_tokens.lastSpan());
    return made;
}

Expression ExpressionParser::conditional()
{
    const Span start = m_tokens.take().span;
    Expression test = condition();
    m_tokens.expect("then");
    Expression first = read(Level::Union);
    const bool isSet = first.type == Type::Set;
    if (isSet && !m_tokens.peek().is("else"))
        m_tokens.expect("else");
    Expression second = m_tokens.accept("else") ? read(Level::Union) : Expression{.span = first.span};
    const Type type = isSet ? Type::Set : Type::Formula;
    Expression made = node(Op::If, isSet ? Type::Set : Type::Value, start, std::move(test),
                           typed(std::move(first), type), typed(std::move(second), type));
    matchDimensions(made.operands[1], made.operands[2]);
    made.dimension = made.operands[1].dimension;
    return made;
}

Expression ExpressionParser::iterated(Op op, Level level)
{
    const Span start = m_tokens.take().span;
    const std::size_t outer = m_dummies.size();
    Expression over = indexing();
    Expression body = typed(read(level), op == Op::Sum || op == Op::Product ? Type::Formula
                                         : op == Op::SetOf                  ? Type::Several
                                         : level == Level::And              ? Type::Condition
                                                                            : Type::Value);
    m_dummies.resize(outer);
    const int dimension = op == Op::SetOf ? body.dimension : 1;
    const Type type = op == Op::SetOf ? Type::Set : level == Level::And ? Type::Condition : Type::Value;
    return withDimension(node(op, type, start, std::move(over), std::move(body)), dimension);
}

Expression ExpressionParser::call()
{
    const Token& name = m_tokens.take();
    const auto found = std::ranges::find(functions(), name.text, &Function::name);
    if (found == functions().end()) {
        throw Mistake(name.span,
                      isRefusedFunction(name.text) ? say::refusedFunction
                      : isIterated(name)           ? say::writeSum
                      : name.is("range")           ? say::writeRange
                                                   : say::noSuchFunction,
                      {name.text});
    }
    Expression made{.op = Op::Call, .span = name.span, .index = static_cast<int>(found - functions().begin())};
    for (Expression& argument : listUpTo(")"))
        adopt(made, typed(std::move(argument), name.text == "card" ? Type::Set : Type::Value));
    made.span.end = m_tokens.lastSpan().end;
    if (const auto count = std::ssize(made.operands); count < found->leastArguments || count > found->mostArguments)
        throw Mistake(made.span, say::wrongArguments, {name.text, std::to_string(count)});
    return made;
}

Expression ExpressionParser::reference()
{
    using enum Declaration::Kind;
    const Token& name = m_tokens.take();
    for (const auto& [dummy, slot] : m_dummies) {
        if (dummy == name.text)
            return {.op = Op::Dummy, .span = name.span, .index = slot};
    }
    if (!m_impliesBits && !isKnown(name.text))
        throw unknownName(m_script, name.text, name.span);
    Expression made{.op = Op::Member, .span = name.span};
    // A name in a subscript is a misspelt index, and never a new bit.
    const bool impliesBits = std::exchange(m_impliesBits, false);
    for (Expression& subscript : m_tokens.peek().is("[") ? listUpTo("]") : std::vector<Expression>())
        adopt(made, typed(std::move(subscript), Type::Value));
    m_impliesBits = impliesBits;
    if (m_tokens.peek().is("[") && !m_tokens.startsLine())
        throw Mistake(m_tokens.here(), say::writeSubscripts);
    made.span.end = m_tokens.lastSpan().end;
    const auto arity = static_cast<int>(made.operands.size());
    const auto [entry, isNew] = m_script.names.try_emplace(name.text, m_script.declarations.size());
    if (isNew)
        m_script.declarations.push_back({.kind = Variable,
                                         .name = name.text,
                                         .nameSpan = name.span,
                                         .span = name.span,
                                         .arity = arity,
                                         .isBinary = true,
                                         .isImplied = true});
    made.index = entry->second;
    const Declaration& declared = m_script.declarations[made.index];
    if (declared.kind > Variable)
        throw Mistake(name.span, say::notAValue, {name.text});
    if (declared.arity != arity)
        throw Mistake(made.span, say::wrongSubscripts,
                      {name.text, std::to_string(declared.arity), std::to_string(arity)});
    made.type = declared.kind == Set ? Type::Set : declared.kind == Variable ? Type::Formula : Type::Value;
    made.dimension = declared.dimension;
    return made;
}

bool ExpressionParser::startsEntry() const
{
    if (!m_tokens.peek().is("("))
        return m_tokens.peek().kind == Token::Kind::Name && m_tokens.peek(1).is("in");
    int ahead = 1;
    for (int depth = 1; depth > 0 && m_tokens.peek(ahead).kind != Token::Kind::End; ++ahead)
        depth += int{m_tokens.peek(ahead).is("(")} - int{m_tokens.peek(ahead).is(")")};
    return m_tokens.peek(ahead).is("in");
}

Expression ExpressionParser::entry(int firstSlot, std::optional<Expression> readSet)
{
    Expression made{Op::Entry, Type::Several, readSet ? readSet->span : m_tokens.here()};
    const int ownSlots = m_slots;
    std::vector<std::pair<std::string, int>> named;
    const auto bind = [&](Span span) { adopt(made, {.op = Op::Bind, .span = span, .index = m_slots++}); };
    if (!readSet && startsEntry()) {
        const bool isTuple = m_tokens.accept("(");
        do {
            const Token& next = m_tokens.peek();
            const bool standsAlone = isFreeWord(next) && (m_tokens.peek(1).is(",") || m_tokens.peek(1).is(")"));
            if (isTuple && (!standsAlone || isKnown(next.text))) {
                adopt(made, value());
            } else {
                if (std::ranges::any_of(named, [&](const auto& earlier) { return earlier.first == next.text; }))
                    throw Mistake(next.span, say::nameTaken, {next.text});
                named.emplace_back(takeNewName().text, m_slots);
                bind(next.span);
            }
        } while (isTuple && m_tokens.accept(","));
        if (isTuple)
            close(")");
        m_tokens.expect("in");
    }
    const bool impliesBits = std::exchange(m_impliesBits, false);
    Expression over = readSet ? std::move(*readSet) : set();
    m_impliesBits = impliesBits;
    for (int place = made.operands.empty() ? 0 : over.dimension; place < over.dimension; ++place)
        bind(over.span);
    expectDimension(over, static_cast<int>(made.operands.size()));
    made.isFixedSet = !usesSlots(over, firstSlot, ownSlots);
    made.dimension = static_cast<int>(std::ranges::count(made.operands, Op::Bind, &Expression::op));
    adopt(made, std::move(over));
    m_dummies.insert(m_dummies.end(), named.begin(), named.end());
    return made;
}

Expression ExpressionParser::entries(Span open, int firstSlot, std::optional<Expression> firstSet)
{
    Expression made{Op::Indexing, Type::Set, open};
    int dimension = 0;
    do {
        adopt(made, entry(firstSlot, std::exchange(firstSet, {})));
        dimension += made.operands.back().dimension;
        require(static_cast<double>(made.operands.size()), most::dimension, made.span, say::tooDeep);
    } while (m_tokens.accept(","));
    if (m_tokens.accept(":"))
        adopt(made, condition());
    close("}");
    made.span.end = m_tokens.lastSpan().end;
    return withDimension(std::move(made), dimension);
}

Expression ExpressionParser::braced()
{
    const Span open = m_tokens.take().span;
    const bool impliesBits = std::exchange(m_impliesBits, false);
    Expression made{Op::Listed, Type::Set, open};
    if (startsEntry()) {
        made = entries(open, m_slots, {});
    } else if (!m_tokens.accept("}")) {
        Expression first = read(Level::Union);
        if (first.type == Type::Set) {
            made = entries(open, m_slots, std::move(first));
        } else {
            made.dimension = first.dimension;
            adopt(made, typed(std::move(first), Type::Several));
            while (m_tokens.accept(",")) {
                adopt(made, typed(read(Level::Concatenation), Type::Several));
                expectDimension(made.operands.back(), made.dimension);
            }
            close("}");
        }
    }
    m_impliesBits = impliesBits;
    made.span.end = m_tokens.lastSpan().end;
    return made;
}

Expression ExpressionParser::indexing()
{
    Expression read = braced();
    if (read.op == Op::Indexing)
        return read;
    const int dimension = read.dimension;
    const Span span = read.span;
    return withDimension(node(Op::Indexing, Type::Set, span, entry(m_slots, std::move(read))), dimension);
}

} // namespace annealscope::mathprog
