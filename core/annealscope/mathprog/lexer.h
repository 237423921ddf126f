#pragma once

#include "annealscope/mathprog/mistake.h"

#include <cstdint>
#include <string_view>

namespace annealscope::mathprog {

struct Token {
    enum class Kind : std::uint8_t { Name, Number, String, Mark, Comment, End };

    Kind kind = Kind::End;
    std::string text{}; ///< Without quotes or #, and with a mark in its plain form: ≤ is <=, and ** is ^.
    double number = 0;
    Span span{};

    /// True for this keyword or mark.
    [[nodiscard]] bool is(std::string_view word) const
    {
        return (kind == Kind::Name || kind == Kind::Mark) && text == word;
    }
};

/// Cuts a model's text into tokens. It takes what a Japanese keyboard or a typeset page gives, such as ｘ１, × and ²,
/// for the plain characters.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_text(text) {}

    /// At the end it goes on giving End. Throws Mistake.
    [[nodiscard]] Token next();
    /// In the data section a symbol needs no quotes, and a sign belongs to its number.
    void enterData() { m_isInData = true; }

private:
    /// One character: its plain form, or else its first byte.
    struct Glyph {
        std::string_view plain;
        int bytes = 0;
    };

    [[nodiscard]] Glyph glyphAt(int place) const;
    [[nodiscard]] char peek(int glyphsAhead = 0) const;
    void take(std::string& into);
    template <class Accepts>
    void takeWhile(std::string& into, const Accepts& accepts);
    void skipSpace();
    void readWord(Token& token);
    void readNumber(Token& token);
    void readString(Token& token);
    void readMark(Token& token);

    std::string_view m_text;
    int m_place = 0;
    bool m_isInData = false;
    bool m_hasRaised = false; ///< The ^ that a ² stands for has been given, and its digit comes next.
};

/// True for a letter of any script, and for an underscore.
[[nodiscard]] constexpr bool isLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_'
           || static_cast<unsigned char>(byte) >= 0x80;
}

[[nodiscard]] constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/// True for what a symbol may have without needing quotes.
[[nodiscard]] constexpr bool isOfSymbol(char byte)
{
    return isLetter(byte) || isDigit(byte) || byte == '+' || byte == '-' || byte == '.';
}

} // namespace annealscope::mathprog
