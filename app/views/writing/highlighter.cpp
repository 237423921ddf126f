#include "views/writing/highlighter.h"

#include <QRegularExpression>

namespace annealscope {

const QStringList& Highlighter::keywords()
{
    static const QStringList all =
        QStringLiteral(
            "set param var minimize maximize subject to s.t. check data end binary integer symbolic default "
            "within dimen sum prod min max card abs floor ceil round sqrt setof forall exists in if then else "
            "and or not by mod div less cross union inter diff symdiff solve display printf for")
            .split(u' ');
    return all;
}

void Highlighter::highlightBlock(const QString& line)
{
    constexpr int inComment = 1;
    constexpr qsizetype longest = 2000;
    static const QRegularExpression token(QStringLiteral(R"((/\*)|([#＃].*)|('[^']*'|"[^"]*"|\d*\.?\d+)|(s\.t\.|\w+))"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    setCurrentBlockState(0);
    int place = 0;
    const auto takeComment = [&](int start, int inside) {
        const auto close = static_cast<int>(line.indexOf(u"*/", inside));
        place = close < 0 ? static_cast<int>(line.size()) : close + 2;
        setFormat(start, place - start, m_theme.muted);
        setCurrentBlockState(close < 0 ? inComment : 0);
    };
    if (previousBlockState() == inComment)
        takeComment(0, 0);
    QTextCharFormat keyword;
    keyword.setForeground(m_theme.on);
    keyword.setFontWeight(QFont::Bold);
    for (QRegularExpressionMatch match; place < longest && (match = token.match(line, place)).hasMatch();) {
        const auto start = static_cast<int>(match.capturedStart());
        place = static_cast<int>(match.capturedEnd());
        if (match.hasCaptured(1))
            takeComment(start, place);
        else if (match.hasCaptured(2) || match.hasCaptured(3))
            setFormat(start, place - start, match.hasCaptured(2) ? m_theme.muted : m_theme.on);
        else if (keywords().contains(match.capturedView()))
            setFormat(start, place - start, keyword);
    }
}

} // namespace annealscope
