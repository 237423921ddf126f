#pragma once

#include "annealscope/mathprog/lexer.h"

#include <algorithm>
#include <optional>

namespace annealscope::mathprog {

/// A model's tokens up to its `end;`, and the parsers' place among them.
class Tokens {
public:
    /// Throws Mistake.
    explicit Tokens(std::string_view text);

    [[nodiscard]] const std::vector<Token>& all() const { return m_tokens; }
    [[nodiscard]] const std::vector<Token>& comments() const { return m_comments; }
    /// The first thing after `end;` that is no comment.
    [[nodiscard]] const std::optional<Span>& leftOver() const { return m_leftOver; }

    [[nodiscard]] const Token& peek(int ahead = 0) const
    {
        return m_tokens[std::min(m_place + ahead, m_tokens.size() - 1)];
    }
    [[nodiscard]] bool isAtEnd() const { return peek().kind == Token::Kind::End; }
    /// That of the token which was taken last.
    [[nodiscard]] Span lastSpan() const { return m_place > 0 ? m_tokens[m_place - 1].span : Span(); }
    /// Where to show that something is missing: at the next token, or else at the last one.
    [[nodiscard]] Span here() const { return isAtEnd() ? lastSpan() : peek().span; }
    /// True if the next token is on a later line than the one before it.
    [[nodiscard]] bool startsLine() const;

    const Token& take();
    /// Takes the next token if it is this keyword or mark.
    bool accept(std::string_view word);
    /// The same, but throws Mistake if it is not.
    void expect(std::string_view word);

private:
    std::string_view m_text;
    std::vector<Token> m_tokens;
    std::vector<Token> m_comments;
    std::optional<Span> m_leftOver;
    std::size_t m_place = 0;
};

} // namespace annealscope::mathprog
