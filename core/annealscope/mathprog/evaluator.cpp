#include "annealscope/mathprog/evaluator.h"

#include "annealscope/mathprog/functions.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace annealscope::mathprog {
namespace {

/// Building a member of a set costs about as much as this many steps of evaluation.
constexpr double stepsOfMember = 4;

bool compares(Op relation, Symbol left, Symbol right)
{
    switch (relation) {
    case Op::Below: return left < right;
    case Op::AtMost: return !(right < left);
    case Op::Equal: return left == right;
    case Op::AtLeast: return !(left < right);
    case Op::Above: return right < left;
    default: return left != right;
    }
}

double numberOf(Symbol symbol, Span at)
{
    if (!symbol.word)
        return symbol.number;
    if (const std::optional<double> number = fromDecimal(*symbol.word))
        return *number;
    throw Mistake(at, say::expectedNumber, {*symbol.word});
}

/// With the sign of the divisor.
double remainderOf(double dividend, double divisor)
{
    const double rest = divisor == 0 ? dividend : std::fmod(dividend, divisor);
    return rest != 0 && divisor != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

} // namespace

/// One level of evaluation, for as long as it lasts.
class Evaluator::Step {
public:
    Step(Evaluator& evaluator, Span at) : m_depth(evaluator.m_depth)
    {
        require(m_depth + 1, most::recursion, at, say::tooDeep);
        evaluator.m_budget.spendSteps(1, at);
        ++m_depth;
    }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() { --m_depth; }

private:
    int& m_depth;
};

Symbol Evaluator::value(const Expression& expression, Frame& frame)
{
    const Step step(*this, expression.span);
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.op) {
    case Op::Literal: return expression.symbol;
    case Op::Dummy: return frame[expression.index];
    case Op::Member: return member(expression.index, valuesOf(operands, frame), expression.span).value;
    case Op::If: return value(operands[holds(operands[0], frame) ? 1 : 2], frame);
    case Op::Negate: return {0 - number(operands[0], frame)};
    case Op::Call: return call(expression, frame);
    case Op::Concatenate: {
        const Tuple parts = valuesOf(operands, frame);
        return newWord(parts[0].text() + parts[1].text(), expression.span);
    }
    default: break;
    }
    const double result = expression.op >= Op::Sum ? iteratedNumber(expression, frame) : arithmetic(expression, frame);
    // The least or the greatest of some bounds may well be Infinity.
    if (expression.op >= Op::Least ? std::isnan(result) : !std::isfinite(result))
        throw Mistake(expression.span, say::noResult);
    return {result};
}

double Evaluator::number(const Expression& expression, Frame& frame)
{
    return numberOf(value(expression, frame), expression.span);
}

Tuple Evaluator::valuesOf(std::span<const Expression> expressions, Frame& frame)
{
    Tuple values;
    values.reserve(expressions.size());
    for (const Expression& each : expressions)
        values.push_back(value(each, frame));
    return values;
}

Tuple Evaluator::tuple(const Expression& expression, Frame& frame)
{
    return valuesOf(expression.op == Op::Bracketed ? std::span(expression.operands) : std::span(&expression, 1), frame);
}

double Evaluator::arithmetic(const Expression& expression, Frame& frame)
{
    double left = number(expression.operands[0], frame);
    const double right = number(expression.operands[1], frame);
    switch (expression.op) {
    case Op::Excess: return std::max(left - right, 0.0);
    case Op::Multiply: return left * right;
    case Op::Divide: return left / right;
    case Op::Quotient: return std::trunc(left / right);
    case Op::Remainder: return remainderOf(left, right);
    case Op::Power: return std::pow(left, right);
    default: assert(expression.op == Op::Add);
    }
    left += right;
    for (const Expression& further : std::span(expression.operands).subspan(2))
        left += number(further, frame);
    return left;
}

double Evaluator::iteratedNumber(const Expression& expression, Frame& frame)
{
    const Op op = expression.op;
    double result = op == Op::Sum ? 0 : op == Op::Product ? 1 : NAN;
    forEach(expression.operands[0], frame, [&](TupleView) {
        const double next = number(expression.operands[1], frame);
        result = op == Op::Sum       ? result + next
                 : op == Op::Product ? result * next
                 : op == Op::Least   ? std::fmin(result, next)
                                     : std::fmax(result, next);
        return true;
    });
    return result;
}

Symbol Evaluator::newWord(std::string word, Span at)
{
    // Words are kept to the end, so their price in steps also bounds their memory.
    constexpr double stepsOfWord = 100;
    require(static_cast<double>(word.size()), most::symbolBytes, at, say::symbolTooLong);
    m_budget.spendSteps(stepsOfWord, at);
    return (*m_script.words)(std::move(word));
}

Symbol Evaluator::call(const Expression& expression, Frame& frame)
{
    const Function& function = functions()[expression.index];
    if (function.name == "card")
        return {static_cast<double>(set(expression.operands[0], frame)->size())};
    const std::string word = function.ofNumbers ? std::string() : value(expression.operands[0], frame).text();
    std::vector<double> numbers;
    for (const Expression& argument : std::span(expression.operands).subspan(function.ofNumbers ? 0 : 1))
        numbers.push_back(number(argument, frame));
    const auto length = static_cast<double>(word.size());
    if (function.name == "length")
        return {length};
    if (function.name == "substr") {
        const double start = numbers[0] - 1;
        const double count = numbers.size() > 1 ? numbers[1] : length - start;
        if (start >= 0 && count >= 0 && start + count <= length)
            return newWord(word.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(count)),
                           expression.span);
    } else if (const double result = function.ofNumbers(numbers);
               std::isfinite(result) || std::ranges::count(numbers, result) > 0) {
        return {result};
    }
    throw Mistake(expression.span, say::noResult);
}

bool Evaluator::holds(const Expression& condition, Frame& frame)
{
    if (condition.type == Type::Value)
        return number(condition, frame) != 0;
    const Step step(*this, condition.span);
    const Expression& left = condition.operands.front();
    const Expression& right = condition.operands.back();
    switch (condition.op) {
    case Op::Not: return !holds(left, frame);
    case Op::And: return holds(left, frame) && holds(right, frame);
    case Op::Or: return holds(left, frame) || holds(right, frame);
    case Op::ForAll: return forEach(left, frame, [&](TupleView) { return holds(right, frame); });
    case Op::Exists: return !forEach(left, frame, [&](TupleView) { return !holds(right, frame); });
    case Op::In: return contains(right, tuple(left, frame), frame);
    case Op::Within: {
        const Set inner = set(left, frame);
        for (int place = 0; place < inner->size(); ++place) {
            if (!contains(right, (*inner)[place], frame))
                return false;
        }
        return true;
    }
    default: {
        const Symbol first = value(left, frame);
        return compares(condition.op, first, value(right, frame));
    }
    }
}

/// Its first member, its step and its size.
std::array<double, 3> Evaluator::progression(const Expression& range, Frame& frame)
{
    const double first = number(range.operands[0], frame);
    const double last = number(range.operands[1], frame);
    const double stride = range.operands.size() > 2 ? number(range.operands[2], frame) : 1;
    const double size = std::floor((last - first) / stride) + 1;
    if (stride == 0 || !std::isfinite(first) || !std::isfinite(stride) || std::isnan(size))
        throw Mistake(range.span, say::noResult);
    return {first, stride, std::max(size, 0.0)};
}

/// It spells out no range or product, so a parameter may be declared over a huge one.
bool Evaluator::contains(const Expression& set, TupleView tuple, Frame& frame)
{
    const Step step(*this, set.span);
    const auto isIn = [&](int operand) { return contains(set.operands[operand], tuple, frame); };
    switch (set.op) {
    case Op::Range: {
        const auto [first, stride, size] = progression(set, frame);
        const double place = std::round((tuple[0].number - first) / stride);
        return !tuple[0].word && place >= 0 && place < size && first + place * stride == tuple[0].number;
    }
    case Op::Cross:
        return contains(set.operands[0], tuple.first(set.operands[0].dimension), frame)
               && contains(set.operands[1], tuple.last(set.operands[1].dimension), frame);
    case Op::Union: return isIn(0) || isIn(1);
    case Op::Intersection: return isIn(0) && isIn(1);
    case Op::Difference: return isIn(0) && !isIn(1);
    case Op::SymmetricDifference: return isIn(0) != isIn(1);
    case Op::Indexing: break;
    default: return this->set(set, frame)->contains(tuple);
    }
    // This leaves the tuple's values in the frame, which is how a member's definition gets its indices.
    for (auto next = tuple.begin(); const Expression& entry : set.operands) {
        if (entry.op != Op::Entry)
            return holds(entry, frame);
        Tuple places;
        for (const Expression& place : std::span(entry.operands).first(entry.operands.size() - 1))
            places.push_back(place.op == Op::Bind ? frame[place.index] = *next++ : value(place, frame));
        if (!contains(entry.operands.back(), places, frame))
            return false;
    }
    return true;
}

Evaluator::Set Evaluator::set(const Expression& expression, Frame& frame)
{
    const Step step(*this, expression.span);
    if (expression.op == Op::Member)
        return member(expression.index, valuesOf(expression.operands, frame), expression.span).set;
    if (expression.op == Op::If)
        return set(expression.operands[holds(expression.operands[0], frame) ? 1 : 2], frame);
    return builtSet(expression, frame);
}

Evaluator::Set Evaluator::builtSet(const Expression& expression, Frame& frame)
{
    const std::vector<Expression>& operands = expression.operands;
    const std::shared_ptr<TupleSet> made(new TupleSet(expression.dimension), [&budget = m_budget](TupleSet* gone) {
        budget.holdValues(-1.0 * gone->size() * gone->dimension());
        delete gone;
    });
    const auto expect = [&](double members) {
        m_budget.expectValues(members * expression.dimension, expression.span);
        m_budget.expectSteps(members * stepsOfMember, expression.span);
    };
    const auto add = [&](TupleView members) {
        expect(1);
        m_budget.spendSteps(stepsOfMember, expression.span);
        m_budget.holdValues(expression.dimension);
        made->append(members);
        return true;
    };
    const auto addIfNew = [&](TupleView members) {
        m_budget.spendSteps(stepsOfMember, expression.span);
        return made->contains(members) || add(members);
    };
    if (expression.op == Op::Range) {
        const auto [first, stride, size] = progression(expression, frame);
        expect(size);
        for (int place = 0; place < size; ++place)
            add(std::array{Symbol{first + place * stride}});
    } else if (expression.op == Op::Listed) {
        for (const Expression& each : operands)
            addIfNew(tuple(each, frame));
    } else if (expression.op == Op::Indexing) {
        forEach(expression, frame, add);
    } else if (expression.op == Op::SetOf) {
        forEach(operands[0], frame, [&](TupleView) { return addIfNew(tuple(operands[1], frame)); });
    } else if (const Set left = set(operands[0], frame), right = set(operands[1], frame); expression.op == Op::Cross) {
        expect(1.0 * left->size() * right->size());
        for (int place = 0; place < left->size() * right->size(); ++place) {
            Tuple both((*left)[place / right->size()].begin(), (*left)[place / right->size()].end());
            std::ranges::copy((*right)[place % right->size()], std::back_inserter(both));
            add(both);
        }
    } else {
        const Op op = expression.op;
        m_budget.spendSteps(stepsOfMember * (left->size() + right->size()), expression.span);
        for (int place = 0; place < left->size(); ++place) {
            if (op == Op::Union || right->contains((*left)[place]) == (op == Op::Intersection))
                add((*left)[place]);
        }
        for (int place = 0; (op == Op::Union || op == Op::SymmetricDifference) && place < right->size(); ++place) {
            if (!left->contains((*right)[place]))
                add((*right)[place]);
        }
    }
    return made;
}

struct Evaluator::Walk {
    const Expression& indexing;
    Frame& frame;
    const Visit& visit;
    std::vector<Set> fixedSets; ///< For each entry, if its set is the same all through the walk.
    Tuple bound{};
};

bool Evaluator::forEach(const Expression& indexing, Frame& frame, const Visit& visit)
{
    Walk walk{indexing, frame, visit, std::vector<Set>(indexing.operands.size())};
    // As far as the sets are known beforehand, so is the length of the walk, and one past the limit is never begun.
    double length = 1;
    for (auto fixed = walk.fixedSets.begin(); const Expression& entry : indexing.operands) {
        if (entry.op != Op::Entry || !entry.isFixedSet || length == 0)
            break;
        *fixed = set(entry.operands.back(), frame);
        length *= (*fixed++)->size();
        if (entry.dimension < entry.operands.back().dimension)
            break;
    }
    m_budget.expectSteps(length, indexing.span);
    return walkFrom(0, walk);
}

bool Evaluator::walkFrom(std::size_t entry, Walk& walk)
{
    const std::vector<Expression>& entries = walk.indexing.operands;
    const Step step(*this, walk.indexing.span);
    if (entry == entries.size())
        return walk.visit(walk.bound);
    if (entries[entry].op != Op::Entry)
        return !holds(entries[entry], walk.frame) || walk.visit(walk.bound);
    const auto places = std::span(entries[entry].operands).first(entries[entry].operands.size() - 1);
    const Set members = walk.fixedSets[entry] ? walk.fixedSets[entry] : set(entries[entry].operands.back(), walk.frame);
    if (entries[entry].isFixedSet)
        walk.fixedSets[entry] = members;
    std::vector<std::pair<std::size_t, Symbol>> matches;
    for (std::size_t place = 0; place < places.size(); ++place) {
        if (places[place].op != Op::Bind)
            matches.emplace_back(place, value(places[place], walk.frame));
    }
    m_budget.spendSteps(matches.empty() ? 0 : members->size() / 2.0, walk.indexing.span);
    for (int index = 0; index < members->size(); ++index) {
        const TupleView tuple = (*members)[index];
        if (!std::ranges::all_of(matches, [&](const auto& match) { return tuple[match.first] == match.second; }))
            continue;
        for (std::size_t place = 0; place < places.size(); ++place) {
            if (places[place].op == Op::Bind)
                walk.bound.push_back(walk.frame[places[place].index] = tuple[place]);
        }
        if (!walkFrom(entry + 1, walk))
            return false;
        walk.bound.resize(walk.bound.size() - entries[entry].dimension);
    }
    return true;
}

void Evaluator::forEachMember(const Declaration& declaration, const std::function<void(TupleView, Frame&)>& visit)
{
    Frame frame(declaration.frameSize);
    if (!declaration.indexing)
        return visit({}, frame);
    forEach(*declaration.indexing, frame, [&](TupleView subscripts) {
        visit(subscripts, frame);
        return true;
    });
}

Frame Evaluator::frameFor(const Declaration& declaration, TupleView subscripts, Span at)
{
    m_budget.spendSteps(stepsOfMember + declaration.frameSize, at);
    Frame frame(declaration.frameSize);
    if (declaration.indexing && !contains(*declaration.indexing, subscripts, frame))
        throw Mistake(at, say::outOfRange, {nameOfMember(declaration.name, subscripts)});
    return frame;
}

void Evaluator::check(const Declaration& declaration, TupleView subscripts, const Datum& datum, Frame& frame)
{
    const auto refuse = [&](TupleView offered, std::string_view rule) {
        throw Mistake(datum.span, say::againstDeclaration,
                      {nameOfMember(declaration.name, subscripts),
                       offered.size() == 1 ? offered[0].text() : nameOfMember("", offered), std::string(rule)});
    };
    const TupleView single(&datum.value, 1);
    if (declaration.isInteger && datum.value.number != std::floor(datum.value.number))
        refuse(single, "integer");
    if (declaration.isBinary && datum.value.number != 0 && datum.value.number != 1)
        refuse(single, "binary");
    for (const auto& [relation, operand, span] : declaration.restrictions) {
        for (int place = 0; place < (datum.set ? datum.set->size() : 1); ++place) {
            const TupleView offered = datum.set ? (*datum.set)[place] : single;
            if (relation == Op::In ? !contains(operand, offered, frame)
                                   : !compares(relation, datum.value, value(operand, frame)))
                refuse(offered, m_text.substr(span.begin, span.end - span.begin));
        }
    }
}

Datum Evaluator::member(int declaration, TupleView subscripts, Span at)
{
    const Declaration& declared = m_script.declarations[declaration];
    std::optional<Known>& known = m_known[declaration];
    m_budget.spendSteps(stepsOfMember, at);
    if (!known) {
        known = Known{declared.given, declared.data};
        for (int place = 0; place < declared.given.size(); ++place) {
            Frame frame = frameFor(declared, declared.given[place], declared.data[place].span);
            check(declared, declared.given[place], declared.data[place], frame);
        }
    }
    if (const int place = known->subscripts.find(subscripts); place >= 0)
        return known->members[place];

    const Step step(*this, at);
    Frame frame = frameFor(declared, subscripts, at);
    const std::optional<Expression>& source = declared.source();
    if (!source && !declared.dataDefault)
        throw Mistake(at, say::noData, {nameOfMember(declared.name, subscripts)});
    Datum datum = declared.dataDefault.value_or(Datum{source ? source->span : at});
    if (declared.kind == Declaration::Kind::Set)
        datum.set = set(*source, frame);
    else if (!declared.dataDefault)
        datum.value = value(*source, frame);
    if (!datum.set && !declared.isSymbolic)
        datum.value = {numberOf(datum.value, datum.span)};
    check(declared, subscripts, datum, frame);
    // A plain default is quicker to work out again than to keep, and a sparse table may have millions of them.
    if (!declared.dataDefault && source->op != Op::Literal) {
        constexpr int valuesOfMember = 4;
        m_budget.expectValues(declared.arity + valuesOfMember, at);
        m_budget.holdValues(declared.arity + valuesOfMember);
        if (known->subscripts.insert(subscripts))
            known->members.push_back(datum);
    }
    return datum;
}

} // namespace annealscope::mathprog
