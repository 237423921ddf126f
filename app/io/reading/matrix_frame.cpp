#include "io/reading/matrix_frame.h"

#include <algorithm>

namespace annealscope {

MatrixFrame::MatrixFrame(const Head& head) : nameField(head.nameField()), rows(head.body())
{
    const Row* above = head.heading();
    const int width = head.width();
    if (!nameField && width > 1 && rows.size() > 1 && !rows.front().isListed && rows.front().countsUp()
        && rows.front().fields.front().decimal == Field::Decimal::None
        && (head.startsWithFloatsBelowNumbers() || head.height() == width + 1)) {
        above = rows.data();
        rows = rows.subspan(1);
    } else if (!nameField && width > 3 && head.numbersRows() && head.height() + 1 == width) {
        nameField = 0;
    }
    size = (rows.empty() ? 0 : rows.front().size()) - (nameField ? 1 : 0);
    if (above && above->size() >= size && above->size() <= size + (nameField ? 1 : 0) && size > 0) {
        const std::span<const Field> fields = above->fields;
        names = nameField.value_or(0) > 0 ? fields.first(size) : fields.last(size);
        if (areNames(head, *above))
            headingLine = above->line;
        else
            names = {};
    }
}

/// A title may have as many words as the matrix has columns. A damaged one does no harm.
bool MatrixFrame::areNames(const Head& head, const Row& above) const
{
    if (nameField && head.namesRows(above))
        return true;
    QSet<QStringView> distinct;
    for (const Field& name : names)
        distinct.insert(name.text);
    const auto isLikeAName = [](const Field& name) { return name.text.size() == 1 || name.text.back().isDigit(); };
    return distinct.size() == size && !above.text.contains(QChar::ReplacementCharacter) && !above.text.contains(u'=')
           && (above.delimiter != u' ' || std::ranges::all_of(names, isLikeAName));
}

} // namespace annealscope
