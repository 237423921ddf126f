#include "annealscope/mathprog/lexer.h"

#include "annealscope/mathprog/budget.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace annealscope::mathprog {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

/// A plain form that starts with ? is a sign that means nothing here. Left out, it would be taken for a letter.
constexpr auto typesetForms = std::to_array<Spelling>(
    {{"\u00a0", " "}, {"\u3000", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u200b", " "}, {"\ufeff", " "},
     {"−", "-"},      {"–", "-"},      {"‐", "-"},      {"×", "*"},      {"·", "*"},      {"⋅", "*"},
     {"∗", "*"},      {"÷", "/"},      {"≤", "<="},     {"≦", "<="},     {"≥", ">="},     {"≧", ">="},
     {"≠", "<>"},     {"、", ","},     {"。", "."},     {"「", "["},     {"」", "]"},     {"“", "\""},
     {"”", "\""},     {"‘", "'"},      {"’", "'"},      {"²", "^2"},     {"³", "^3"},     {"⁴", "^4"},
     {"₀", "0"},      {"₁", "1"},      {"₂", "2"},      {"₃", "3"},      {"₄", "4"},      {"₅", "5"},
     {"₆", "6"},      {"₇", "7"},      {"₈", "8"},      {"₉", "9"},      {"¹", "?"},      {"\ufffd", "?"},
     {"±", "?"},      {"・", "?"},     {"Σ", "?"},      {"Π", "?"}});

constexpr auto doubleMarks = std::to_array<Spelling>({{"<=", "<="},
                                                      {">=", ">="},
                                                      {">>", ">>"},
                                                      {"==", "="},
                                                      {"<>", "<>"},
                                                      {"!=", "<>"},
                                                      {":=", ":="},
                                                      {"**", "^"},
                                                      {"..", ".."},
                                                      {"&&", "and"},
                                                      {"||", "or"}});

constexpr std::array<char, 128> asciiCharacters = [] {
    std::array<char, 128> all{};
    std::iota(all.begin(), all.end(), 0);
    return all;
}();

} // namespace

Lexer::Glyph Lexer::glyphAt(int place) const
{
    const std::string_view rest = m_text.substr(std::min<std::size_t>(place, m_text.size()));
    const auto byte = [&](std::size_t index) {
        return index < rest.size() ? static_cast<unsigned char>(rest[index]) : 0;
    };
    if (byte(0) < 0xc0)
        return {rest.substr(0, 1), rest.empty() ? 0 : 1};
    for (const auto& [typeset, plain] : typesetForms) {
        if (rest.starts_with(typeset))
            return {plain, static_cast<int>(typeset.size())};
    }
    const int point = (byte(0) >> 4 == 0xe) ? (byte(0) & 0xf) << 12 | (byte(1) & 0x3f) << 6 | (byte(2) & 0x3f) : 0;
    if (point >= 0xff01 && point <= 0xff5e) // the full-width forms of ASCII
        return {{&asciiCharacters[point - 0xfee0], 1}, 3};
    if (point >= 0x2000 && point <= 0x2bff) // punctuation, arrows and mathematical signs
        return {"?", 3};
    return {rest.substr(0, 1), 1};
}

char Lexer::peek(int glyphsAhead) const
{
    int place = m_place;
    while (glyphsAhead-- > 0)
        place += glyphAt(place).bytes;
    const Glyph glyph = glyphAt(place);
    return glyph.plain.empty() ? '\0' : glyph.plain.front();
}

void Lexer::take(std::string& into)
{
    const Glyph glyph = glyphAt(m_place);
    into += glyph.plain;
    m_place += glyph.bytes;
}

template <class Accepts>
void Lexer::takeWhile(std::string& into, const Accepts& accepts)
{
    while (m_place < std::ssize(m_text) && accepts(peek()))
        take(into);
}

void Lexer::skipSpace()
{
    for (std::string space;; space.clear()) {
        takeWhile(space, [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); });
        if (!m_text.substr(m_place).starts_with("/*"))
            return;
        const std::size_t close = m_text.find("*/", m_place + 2);
        if (close == std::string_view::npos)
            throw Mistake({m_place, m_place + 2}, say::openComment);
        m_place = static_cast<int>(close) + 2;
    }
}

Token Lexer::next()
{
    skipSpace();
    Token token{.span = {m_place, m_place}};
    const char first = peek();
    if (m_place >= std::ssize(m_text)) {
        m_place = token.span.begin = static_cast<int>(m_text.size());
    } else if (first == '#') {
        token.kind = Token::Kind::Comment;
        m_place += glyphAt(m_place).bytes;
        takeWhile(token.text, [](char byte) { return byte != '\n' && byte != '\r'; });
    } else if (first == '"' || first == '\'') {
        readString(token);
    } else if (m_isInData ? isOfSymbol(first) : isLetter(first)) {
        readWord(token);
    } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
        readNumber(token);
    } else {
        readMark(token);
    }
    token.span.end = std::max(m_place, token.span.end);
    return token;
}

void Lexer::readWord(Token& token)
{
    token.kind = Token::Kind::Name;
    // A letter after a subscript starts another name: x₁x₂ is a product that lacks its *.
    const auto followsSubscript = [&] {
        return !token.text.empty() && isDigit(token.text.back()) && m_place >= 3
               && m_text.substr(m_place - 3).starts_with("\xe2\x82");
    };
    takeWhile(token.text, [&](char byte) {
        return m_isInData ? isOfSymbol(byte) : isDigit(byte) || (isLetter(byte) && !followsSubscript());
    });
    if (token.text == "s" && peek() == '.' && peek(1) == 't' && peek(2) == '.') {
        while (token.text.size() < 4)
            take(token.text);
    }
    require(static_cast<double>(token.text.size()), most::symbolBytes, {token.span.begin, m_place}, say::symbolTooLong);
    if (const std::optional<double> number = m_isInData ? fromDecimal(token.text) : std::nullopt) {
        token.kind = Token::Kind::Number;
        token.number = *number;
    }
}

void Lexer::readNumber(Token& token)
{
    takeWhile(token.text, isDigit);
    if (peek() == '.' && peek(1) != '.') { // 1..9 is a range
        take(token.text);
        takeWhile(token.text, isDigit);
    }
    if ((peek() == 'e' || peek() == 'E') && isDigit(peek(peek(1) == '+' || peek(1) == '-' ? 2 : 1))) {
        take(token.text);
        take(token.text);
        takeWhile(token.text, isDigit);
    }
    const std::optional<double> number = fromDecimal(token.text);
    if (!number)
        throw Mistake({token.span.begin, m_place}, say::badNumber, {token.text});
    token.kind = Token::Kind::Number;
    token.number = *number;
}

void Lexer::readString(Token& token)
{
    token.kind = Token::Kind::String;
    const char quote = peek();
    // Between plain quotes, typeset ones are text like any other.
    const bool isPlain = m_text[m_place] == quote;
    const auto isAtQuote = [&] { return isPlain ? m_text.substr(m_place).starts_with(quote) : peek() == quote; };
    for (m_place += glyphAt(m_place).bytes;;) {
        if (m_place >= std::ssize(m_text) || peek() == '\n' || peek() == '\r')
            throw Mistake({token.span.begin, m_place}, say::openString);
        if (isAtQuote()) {
            m_place += glyphAt(m_place).bytes;
            if (!isAtQuote()) // a doubled quote stands for one
                return;
        }
        const int bytes = glyphAt(m_place).bytes;
        // It stands for bytes that were no text, and two different words may have become the same.
        if (m_text.substr(m_place).starts_with("\ufffd"))
            throw Mistake({m_place, m_place + bytes}, say::strayCharacter, {"\ufffd"});
        token.text += m_text.substr(m_place, bytes);
        m_place += bytes;
    }
}

void Lexer::readMark(Token& token)
{
    token.kind = Token::Kind::Mark;
    if (const Glyph glyph = glyphAt(m_place); glyph.plain.size() == 2 && glyph.plain.front() == '^') {
        token.span.end = m_place + glyph.bytes;
        m_hasRaised = !m_hasRaised;
        token.text = glyph.plain[m_hasRaised ? 0 : 1];
        if (!m_hasRaised) {
            token.kind = Token::Kind::Number;
            token.number = glyph.plain[1] - '0';
            m_place += glyph.bytes;
            if (peek() == '^') // ²³ would be read as 2 to the power of 3
                throw Mistake({token.span.begin, m_place}, say::expectedPower, {std::to_string(most::factors)});
        }
        return;
    }
    take(token.text);
    const std::string both = token.text + peek();
    if (const auto found = std::ranges::find(doubleMarks, both, &Spelling::first);
        found != doubleMarks.end() && (!m_isInData || both == ":=")) {
        take(token.text);
        token.text = found->second;
    } else if (token.text == "!") {
        token.text = "not";
    } else if (std::string_view("+-*/^<>=&.,:;()[]{}").find(token.text.front()) == std::string_view::npos) {
        throw Mistake({token.span.begin, m_place}, say::strayCharacter,
                      {std::string(m_text.substr(token.span.begin, m_place - token.span.begin))});
    }
}

} // namespace annealscope::mathprog
