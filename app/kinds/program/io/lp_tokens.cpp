#include "kinds/program/io/lp_tokens.h"

#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

/// A name may hold anything within brackets of its own, as Gurobi's x[a,-1] does.
qsizetype nameLength(QStringView rest)
{
    qsizetype length = 0;
    for (; length < rest.size(); ++length) {
        const QChar next = rest[length];
        const qsizetype close = length > 0 && (next == u'[' || next == u'(')
                                    ? rest.mid(length, 256).indexOf(next == u'[' ? u']' : u')')
                                    : -1;
        if (close >= 0)
            length += close;
        else if (next.isSpace() || QStringView(u"+-*^<>=:[]").contains(next))
            break;
    }
    return length;
}

/// For the signs of a word processor or a Japanese keyboard.
QString withPlainMarks(QString line)
{
    for (QChar& mark : line) {
        if (const qsizetype place = mark.unicode() < 128 ? -1 : QStringView(u"−–‐≤≦≥≧").indexOf(mark); place >= 0)
            mark = QStringView(u"---<<>>")[place];
    }
    return line;
}

qsizetype numberLength(QStringView rest)
{
    const auto afterDigits = [&](qsizetype place) {
        while (place < rest.size() && (rest[place].isDigit() || rest[place] == u'.'))
            ++place;
        return place;
    };
    const qsizetype length = afterDigits(0);
    if (length == 0 || length + 1 >= rest.size() || rest[length].toLower() != u'e')
        return length;
    const qsizetype exponent = length + (rest[length + 1] == u'+' || rest[length + 1] == u'-' ? 2 : 1);
    return afterDigits(exponent) > exponent ? afterDigits(exponent) : length;
}

} // namespace

const LpToken& LpTokens::peek()
{
    while (m_tokens.empty()) {
        if (m_lines.next())
            takeLine();
        else
            m_tokens.push_back({.line = std::max(m_lines.number(), 1)});
    }
    return m_tokens.front();
}

LpToken LpTokens::take()
{
    LpToken token = peek();
    m_tokens.pop_front();
    return token;
}

QString LpTokens::withoutComment(QStringView line)
{
    const qsizetype mark = line.indexOf(u'\\');
    if (mark < 0)
        return line.toString();
    if (m_lines.isCut())
        throw lineTooLong(m_lines.number());
    // Writers like to frame a comment as \* ... *\, but it ends with its line like any other.
    const QStringView comment = line.sliced(mark + 1).trimmed();
    if (comment.startsWith(u'*') && comment.contains(u"*\\") && !comment.endsWith(u'\\'))
        m_passed.add(m_lines.number());
    m_takeComment(comment, m_lines.number());
    return line.first(mark).toString();
}

void LpTokens::takeLine()
{
    constexpr qsizetype mostIdle = 16 << 20;
    const QString line = withPlainMarks(withoutComment(m_lines.text()));
    QStringView rest =
        QStringView(line)
            .sliced(std::exchange(m_wasCut, m_lines.isCut()) || m_hasEnded || m_awaitsOperand ? 0 : takeSection(line))
            .trimmed();
    if (!m_hasBegun || m_hasEnded) {
        if (!rest.isEmpty())
            m_passed.add(m_lines.number());
        rest = {};
    }
    m_idle = rest.isEmpty() ? m_idle + m_lines.raw().size() + 32 : 0;
    if (m_idle > mostIdle)
        throw endlessText(m_lines.number());
    if (rest.contains(QChar::ReplacementCharacter))
        throw notUtf8(m_lines.number());
    while (!rest.isEmpty()) {
        rest = rest.sliced(takeToken(rest)).trimmed();
        m_awaitsOperand = m_tokens.back().isSign() || m_tokens.back().isMark(u'*');
    }
}

qsizetype LpTokens::takeSection(const QString& line)
{
    // A word that an operator follows is a variable, and one that a colon and more follow is a row's name.
    static const QRegularExpression opening(
        R"(^\s*(?:(min(?:imi[sz]e|imum)?)|(max(?:imi[sz]e|imum)?)|(subject\s+to(?=\s*$)))(?:\s*:|(?=\s|$)))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression later(
        R"(^\s*(?:(subject\s+to|such\s+that|s\.t\.|st\.?|lazy\s+constraints(?:\s+-?\d+(?=\s*$))?|user\s+cuts)|(bounds?)|(binary|binaries|bin))"
        R"(|(generals?(?!\s+constraints)|gen|integers?|ints?)|(semi-continuous|semis?|sos[12]?|general\s+constraints|pwl(?:obj)?)|(end)))"
        R"((?:\s*:?\s*$|\s+(?![\s+*^<>=:-]|free\b)))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = (m_hasBegun ? later : opening).match(line.left(200));
    if (!match.hasMatch() || (m_hasBegun && m_isName(match.captured(match.lastCapturedIndex()))))
        return 0;
    if (!m_hasBegun && line.contains(u"multi-objectives", Qt::CaseInsensitive))
        throw errorAt(m_lines.number(), Tr::tr("%1 is not supported.").arg("multi-objectives"));
    const auto section = static_cast<LpToken::Section>(match.lastCapturedIndex() + (m_hasBegun ? 1 : -1));
    m_tokens.push_back(
        {LpToken::Kind::Section, match.captured(match.lastCapturedIndex()), m_lines.number(), 0, section});
    m_hasBegun = true;
    m_hasEnded = section == LpToken::Section::End;
    return match.capturedEnd();
}

qsizetype LpTokens::takeToken(QStringView rest)
{
    using enum LpToken::Kind;
    const auto add = [&](LpToken::Kind kind, QStringView text, double number = 0) {
        m_tokens.push_back({kind, text.toString(), m_lines.number(), number});
    };
    if (rest.startsWith(u"->") || rest.startsWith(u"<->")) {
        add(Arrow, rest.left(rest.indexOf(u'>') + 1));
        return m_tokens.back().text.size();
    }
    if (QStringView(u"<>=").contains(rest.front())) {
        const QStringView both = rest.left(rest.size() > 1 && QStringView(u"<>=").contains(rest[1]) ? 2 : 1);
        if (both == u"<>")
            throw errorAt(m_lines.number(), Tr::tr("%1 is not supported.").arg(both));
        add(Relation, both.contains(u'<') ? u"<" : both.contains(u'>') ? u">" : u"=");
        return both.size();
    }
    if (QStringView(u"+-*^[]/:").contains(rest.front())) {
        add(Mark, rest.left(1));
        return 1;
    }
    const qsizetype name = nameLength(rest);
    if (const QStringView after = rest.sliced(name).trimmed(); after.startsWith(u':')) {
        add(Label, rest.left(name));
        return after.data() - rest.data() + 1;
    }
    if (const qsizetype length = numberLength(rest); length > 0) {
        const std::optional<double> number = parseNumber(rest.left(length));
        if (rest.sliced(length).startsWith(u','))
            throw errorAt(m_lines.number(),
                          Tr::tr("\"%1\" has a comma. Write numbers with a decimal point and no grouping.")
                              .arg(excerpt(rest.left(std::max(name, length)))));
        if (!number)
            throw errorAt(m_lines.number(), Tr::tr("\"%1\" is not a finite number.").arg(excerpt(rest.left(length))));
        add(Number, rest.left(length), *number);
        return length;
    }
    if (rest.left(name).endsWith(u';'))
        throw errorAt(m_lines.number(),
                      Tr::tr("A line that ends in a semicolon is lp_solve's. Write the model as CPLEX LP."));
    if (rest.left(name).compare(u"inf", Qt::CaseInsensitive) == 0
        || rest.left(name).compare(u"infinity", Qt::CaseInsensitive) == 0)
        add(Number, rest.left(name), std::numeric_limits<double>::infinity());
    else
        add(Name, rest.left(name));
    return name;
}

} // namespace annealscope
