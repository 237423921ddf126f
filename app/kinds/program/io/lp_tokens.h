#pragma once

#include "io/text/source.h"

#include <deque>
#include <functional>

namespace annealscope {

struct LpToken {
    enum class Kind : std::uint8_t { Number, Name, Label, Mark, Relation, Arrow, Section, Finish };
    enum class Section : std::uint8_t { Minimize, Maximize, Rows, Bounds, Binaries, Integers, Unsupported, End };

    Kind kind = Kind::Finish;
    QString text{}; ///< A label's is without its colon. A relation's is one of < > =.
    int line = 0;
    double number = 0;
    Section section = Section::End;

    [[nodiscard]] bool isMark(char16_t mark) const { return kind == Kind::Mark && text.front() == mark; }
    [[nodiscard]] bool isSign() const { return isMark(u'+') || isMark(u'-'); }
    [[nodiscard]] bool endsSection() const { return kind == Kind::Section || kind == Kind::Finish; }
};

/// The words of a CPLEX LP file. They start at its objective or its rows, and end at its End.
class LpTokens {
public:
    using CommentSink = std::function<void(QStringView comment, int line)>;

    /// Asked of a keyword at the start of a line, as writers let a variable be called `gen` or `bound`.
    using NameTest = std::function<bool(const QString& word)>;

    LpTokens(QByteArrayView text, Watch watch, CommentSink takeComment, NameTest isName)
        : m_lines(text, std::move(watch)), m_takeComment(std::move(takeComment)), m_isName(std::move(isName))
    {
    }

    /// These throw FileError.
    [[nodiscard]] const LpToken& peek();
    LpToken take();
    [[nodiscard]] QStringList notes() const { return m_passed.notes(); }

private:
    void takeLine();
    [[nodiscard]] QString withoutComment(QStringView line);
    [[nodiscard]] qsizetype takeSection(const QString& line);
    [[nodiscard]] qsizetype takeToken(QStringView rest);

    Lines m_lines;
    CommentSink m_takeComment;
    NameTest m_isName;
    std::deque<LpToken> m_tokens;
    PassedLines m_passed;
    qsizetype m_idle = 0;
    bool m_hasBegun = false;
    bool m_hasEnded = false;
    bool m_wasCut = false;
    bool m_awaitsOperand = false;
};

} // namespace annealscope
