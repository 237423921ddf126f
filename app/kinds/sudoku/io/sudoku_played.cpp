#include "kinds/sudoku/io/sudoku_played.h"

#include <QList>
#include <QRegularExpression>

#include <algorithm>

namespace annealscope {

std::optional<QString> openSudokuGivens(QStringView data)
{
    constexpr int cells = 81;
    static const QRegularExpression version(R"(^\s*version:\s*\d+(?:\s+|\\n))");
    QString text = data.trimmed().toString().remove(version);
    if (text.endsWith(u'|'))
        text.chop(1);
    // Version 4 has two notes for each cell.
    const QList<QStringView> fields = QStringView(text).split(u'|');
    const qsizetype perCell = fields.size() / cells;
    if (perCell < 3 || fields.size() % cells != 0)
        return std::nullopt;
    QString givens;
    for (qsizetype first = 0; first < fields.size(); first += perCell) {
        const QStringView editable = fields[first + perCell - 1];
        if (fields[first].size() != 1 || (editable != u"0" && editable != u"1"))
            return std::nullopt;
        givens += editable == u"0" ? fields[first].front() : QChar(u'.');
    }
    return givens;
}

std::optional<QString> withoutPlacedDigits(QStringView line)
{
    if (!line.contains(u'+'))
        return std::nullopt;
    // Plus signs may also part rows or blocks, but then evenly.
    const QList<QStringView> parts = line.trimmed().split(u'+');
    if (parts.size() > 2 && std::ranges::count(parts, parts.front().size(), &QStringView::size) == parts.size())
        return std::nullopt;
    static const QRegularExpression placed(R"((?<![eE])\+[1-9])");
    QString givens = line.toString().replace(placed, QStringLiteral("."));
    return givens.size() < line.size() ? std::optional(std::move(givens)) : std::nullopt;
}

} // namespace annealscope
