#include "annealscope/mathprog/tokens.h"

#include "annealscope/mathprog/budget.h"

namespace annealscope::mathprog {
namespace {

/// What follows `end;` need not even be made of tokens.
std::optional<Span> firstThingIn(Lexer& lexer)
try {
    Token token = lexer.next();
    while (token.kind == Token::Kind::Comment)
        token = lexer.next();
    return token.kind == Token::Kind::End ? std::nullopt : std::optional(token.span);
} catch (const Mistake& mistake) {
    return mistake.remark.span;
}

} // namespace

Tokens::Tokens(std::string_view text) : m_text(text)
{
    require(static_cast<double>(text.size()), most::bytes, {}, say::tooLong);
    const auto endsWithStatement = [this](std::string_view word) {
        const std::size_t size = m_tokens.size();
        return size >= 2 && m_tokens[size - 1].is(";") && m_tokens[size - 2].is(word)
               && (size == 2 || m_tokens[size - 3].is(";") || m_tokens[size - 3].is("}"));
    };
    Lexer lexer(text);
    for (Token token = lexer.next(); token.kind != Token::Kind::End; token = lexer.next()) {
        (token.kind == Token::Kind::Comment ? m_comments : m_tokens).push_back(std::move(token));
        if (endsWithStatement("data"))
            lexer.enterData();
        if (endsWithStatement("end")) {
            m_leftOver = firstThingIn(lexer);
            break;
        }
    }
    const auto size = static_cast<int>(text.size());
    m_tokens.push_back({.span = {size, size}});
}

bool Tokens::startsLine() const
{
    return m_text.substr(0, peek().span.begin).find('\n', lastSpan().end) != std::string_view::npos;
}

const Token& Tokens::take()
{
    const Token& token = peek();
    m_place += isAtEnd() ? 0 : 1;
    return token;
}

bool Tokens::accept(std::string_view word)
{
    const bool isThere = peek().is(word);
    m_place += isThere ? 1 : 0;
    return isThere;
}

void Tokens::expect(std::string_view word)
{
    if (accept(word))
        return;
    if (word == ";" && (isAtEnd() || startsLine()))
        throw Mistake(lastSpan(), say::expectedSemicolon);
    if (isAtEnd())
        throw Mistake(lastSpan(), say::expectedAtEnd, {std::string(word)});
    throw Mistake(peek().span, say::expected, {std::string(word), peek().text});
}

} // namespace annealscope::mathprog
