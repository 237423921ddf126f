#include "annealscope/mathprog/annotations.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

namespace annealscope::mathprog {
namespace {

bool isStatedNumber(const Expression& expression)
{
    return expression.op == Op::Literal || (expression.op == Op::Negate && isStatedNumber(expression.operands[0]));
}

void narrow(Dial& dial, const Restriction& restriction, Evaluator& evaluator, Frame& frame)
{
    const Expression& operand = restriction.operand;
    if (restriction.relation == Op::In) {
        if (operand.op == Op::Range && operand.operands.size() == 2) {
            dial.least = std::max(dial.least, evaluator.number(operand.operands[0], frame));
            dial.most = std::min(dial.most, evaluator.number(operand.operands[1], frame));
            dial.isWhole = true;
        }
        return;
    }
    const double bound = evaluator.number(operand, frame);
    if (restriction.relation == Op::AtLeast || restriction.relation == Op::Above)
        dial.least = std::max(dial.least, restriction.relation == Op::Above ? std::nextafter(bound, INFINITY) : bound);
    if (restriction.relation == Op::AtMost || restriction.relation == Op::Below)
        dial.most = std::min(dial.most, restriction.relation == Op::Below ? std::nextafter(bound, -INFINITY) : bound);
}

} // namespace

std::optional<std::vector<std::string>> wordsAfter(const Token& comment, std::string_view keyword)
{
    const std::size_t colon = comment.text.find(':');
    std::istringstream before(comment.text.substr(0, colon));
    std::string word;
    if (colon == std::string::npos || !(before >> word) || word != keyword || before >> word)
        return std::nullopt;
    std::string rest = comment.text.substr(colon + 1);
    std::ranges::replace(rest, '=', ' ');
    std::vector<std::string> words;
    for (std::istringstream after(rest); after >> word;)
        words.push_back(word);
    return words;
}

void softenRows(const Script& script, Evaluator& evaluator, std::vector<Expansion::Row>& rows)
{
    constexpr double heaviest = 1e6;
    std::map<std::string, std::pair<double, Span>> weights;
    for (const Token& comment : script.comments) {
        std::optional<std::vector<std::string>> words = wordsAfter(comment, "soft");
        if (!words)
            continue;
        const std::string last = words->size() < 2 ? "" : words->back();
        const Declaration* named = script.find(last, Declaration::Kind::Parameter);
        const std::optional<double> weight =
            named && named->arity == 0 ? evaluator.member(script.names.at(last), {}, comment.span).value.number
                                       : fromDecimal(last);
        const auto namesRows = [&](const std::string& word) {
            return script.find(word.substr(0, word.find('[')), Declaration::Kind::Constraint);
        };
        if (!weight && std::ranges::none_of(*words, namesRows))
            continue; // it is prose
        if (!weight || *weight < 0 || *weight > heaviest)
            throw Mistake(comment.span, say::expectedComment, {"# soft: NAME WEIGHT"});
        std::string name;
        for (const std::string& part : std::span(*words).first(words->size() - 1))
            name.append(name.empty() ? "" : " ").append(part); // a quoted index may have spaces
        weights[name] = {*weight, comment.span};
    }
    std::set<std::string> met;
    for (Expansion::Row& row : rows) {
        for (const std::string* name : {&row.family, &row.name}) {
            if (const auto found = weights.find(*name); found != weights.end()) {
                row.softWeight = found->second.first;
                met.insert(*name);
            }
        }
    }
    for (const auto& [name, stated] : weights) {
        if (!met.contains(name) && !script.find(name, Declaration::Kind::Constraint))
            throw Mistake(stated.second, say::noSuchRow, {name});
    }
}

std::vector<Dial> dialsOf(const Script& script, Evaluator& evaluator)
{
    constexpr double open = std::numeric_limits<double>::infinity();
    std::vector<Dial> dials;
    for (int index = 0; index < std::ssize(script.declarations); ++index) {
        const Declaration& declared = script.declarations[index];
        const std::optional<Expression>& source = declared.source();
        if (declared.kind != Declaration::Kind::Parameter || declared.arity > 0 || declared.isSymbolic
            || !evaluator.isUsed(index) || (declared.data.empty() && source && !isStatedNumber(*source)))
            continue;
        Dial dial{declared.name, evaluator.member(index, {}, declared.nameSpan).value.number,
                  declared.isBinary ? 0 : -open, declared.isBinary ? 1 : open, declared.isInteger || declared.isBinary};
        Frame frame(declared.frameSize);
        for (const Restriction& restriction : declared.restrictions)
            narrow(dial, restriction, evaluator, frame);
        if (dial.isWhole) {
            dial.least = std::ceil(dial.least);
            dial.most = std::floor(dial.most);
        }
        if (std::isfinite(dial.value))
            dials.push_back(std::move(dial));
    }
    return dials;
}

} // namespace annealscope::mathprog
