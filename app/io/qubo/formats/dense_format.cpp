#include "annealscope/kinds/sudoku/board.h"
#include "io/qubo/model_draft.h"
#include "io/qubo/variables.h"
#include "io/reading/formats.h"
#include "io/reading/matrix_frame.h"
#include "io/text/json.h"
#include "io/text/tr.h"

#include <algorithm>

namespace annealscope {
namespace {

/// No slip makes so many of a Sudoku's digits too large, and a grid of candidates has no zeros.
bool isPastSudoku(const MatrixFrame& frame)
{
    int tooLarge = 0;
    bool hasZero = false;
    for (const Row& row : frame.rows) {
        for (const Field& field : std::span(row.fields).subspan(frame.nameField == 0 ? 1 : 0)) {
            tooLarge += field.value > frame.size;
            hasZero = hasZero || field.value == 0;
        }
    }
    return !shapeOfSide(frame.size) || (tooLarge > 2 && (hasZero || frame.size > 9));
}

/// Of a square. A Sudoku that mirrors its digits has the same one twice in a block.
bool isMirroredAndFull(const MatrixFrame& frame)
{
    const auto at = [&](int row, int column) { return frame.rows[row].fields[frame.fieldOf(column)].value; };
    for (int row = 0; row < std::ssize(frame.rows); ++row) {
        for (int column = 0; column <= row; ++column) {
            if (at(row, column) != at(column, row) || (at(row, column) == 0) != (row == column))
                return false;
        }
    }
    return true;
}

Fit fitDense(const Head& head)
{
    const MatrixFrame frame(head);
    const int nameFields = frame.nameField ? 1 : 0;
    // A column of slips, or the dots with which NumPy and pandas shorten a wide matrix.
    const bool isShortened =
        head.width() > 5 && std::ranges::count(head.typical().fields, QStringView(u"..."), &Field::text) == 1;
    if (head.typical().words > nameFields && head.width() > 3
        && (isShortened || (head.typical().words == 1 && head.hasSignOrFraction())))
        return Fit::Broken;
    if (frame.size < 1 || head.typical().words > nameFields
        || (nameFields > 0 && frame.size == 1 && frame.names.empty()))
        return Fit::No;
    // Spreadsheets and Sudoku books name rows and columns by numbers and capitals.
    const auto isWord = [](const Field& name) {
        const auto marksEmptyCell = [](QChar each) { return QStringView(u"._*-").contains(each); };
        return name.isWord && !std::ranges::all_of(name.text, marksEmptyCell)
               && (name.text.size() > 1 || !name.text[0].isUpper());
    };
    const bool isNamed = frame.nameField && head.heading() && head.namesRows(*head.heading())
                         && (frame.rows.size() > 1 || frame.size == 1);
    if (isNamed && (std::ranges::any_of(frame.names, isWord) || head.hasSignOrFraction()))
        return Fit::Heading;

    const bool isEven = std::ranges::count(frame.rows, head.width(), &Row::size) == std::ssize(frame.rows);
    const int headings = static_cast<int>(head.body().size() - frame.rows.size());
    // Only to tell a large matrix from a list of puzzles is it worth counting its rows.
    const bool isLarge = head.hasSignOrFraction() && head.width() > 25;
    if (!isEven || (!isLarge && head.height() - headings != frame.size))
        return head.hasSignOrFraction() && head.height() <= 2 * frame.size ? Fit::Broken : Fit::No;
    // So few numbers may count up by chance.
    if (headings > 0 && frame.size == 2 && !head.hasSignOrFraction() && !head.startsWithColumnNumbers())
        return Fit::Possible;
    if (headings > 0 && frame.size == 3 && head.typical().delimiter == u' ')
        return Fit::Broken;
    return head.hasSignOrFraction() || head.mentionsVartype() || isPastSudoku(frame) || isMirroredAndFull(frame)
               ? Fit::Shape
               : Fit::Possible;
}

/// Gives each row its variable: by name if the rows bear the columns' names, else in order.
class MatrixNames {
public:
    MatrixNames(const Head& head, const MatrixFrame& frame) : m_nameField(frame.nameField), m_isTaken(frame.size)
    {
        for (const Field& name : frame.names) {
            m_labels.push_back(compactJson(labelIn(name)));
            m_columns.try_emplace(m_labels.back(), m_labels.size() - 1);
        }
        if (!m_nameField)
            return;
        const auto isAColumn = [&](const Row& row) { return m_columns.contains(nameOf(row)); };
        const bool areNumbered = m_nameField == 0 && head.numbersRows();
        const bool bothCount =
            areNumbered && head.heading() && head.heading()->countsUp(head.heading()->size() - frame.size > 0);
        m_goesByName = !bothCount && std::ranges::any_of(frame.rows, isAColumn);
        if (!m_goesByName && !areNumbered && frame.rows.front().fields[*m_nameField].isNumber() && !frame.names.empty())
            throw notAColumn(frame.rows.front());
        m_rowsGiveLabels = !m_goesByName && (m_labels.empty() || bothCount || !areNumbered);
        if (m_rowsGiveLabels)
            m_labels.clear();
        m_areUnmatched = !m_goesByName && !areNumbered && !frame.names.empty() && frame.names.front().isWord;
    }

    int variableOf(const Row& row, int position)
    {
        if (m_rowsGiveLabels)
            m_labels.push_back(nameOf(row));
        if (!m_goesByName)
            return position;
        const auto found = m_columns.find(nameOf(row));
        if (found == m_columns.end())
            throw notAColumn(row);
        if (std::exchange(m_isTaken[found->second], 1) != 0)
            throw row.error(*m_nameField,
                            Tr::tr("Two rows are named \"%1\".").arg(excerpt(row.fields[*m_nameField].text)));
        return found->second;
    }

    void applyTo(ModelDraft& draft) &&
    {
        draft.model.labels = std::move(m_labels);
        if (draft.model.labels.empty())
            draft.model.numberVariables(static_cast<int>(m_isTaken.size()), 0);
        if (m_areUnmatched)
            draft.notes << Tr::tr("The rows and the columns have different names, and were matched in order.");
    }

private:
    [[nodiscard]] std::string nameOf(const Row& row) const
    {
        return compactJson(labelIn(m_nameField == 0 ? row.fields.front() : row.fields.back()));
    }

    [[nodiscard]] FileError notAColumn(const Row& row) const
    {
        return row.error(
            *m_nameField,
            Tr::tr("No column is named \"%1\", as this row is.").arg(excerpt(row.fields[*m_nameField].text)));
    }

    std::optional<int> m_nameField;
    std::vector<std::string> m_labels;
    std::unordered_map<std::string, int> m_columns;
    std::vector<std::uint8_t> m_isTaken;
    bool m_goesByName = false;
    bool m_rowsGiveLabels = false;
    bool m_areUnmatched = false;
};

Input readDense(const Head& head, const ReadOptions& options)
{
    const MatrixFrame frame(head);
    const int size = frame.size;
    const int nameFields = frame.nameField ? 1 : 0;
    ModelDraft draft(options, Remarks::Scope::Vartype);
    Table table = draft.table(
        head, {.firstLine = frame.rows.empty() ? 0 : frame.rows.front().line, .headingLine = frame.headingLine});
    const Row* row = &expectRow(table.next());
    if (head.isFarFromSquare())
        throw errorAt(row->line,
                      Tr::tr("This row has %1 numbers, but the file is too short for as many rows.").arg(size));
    if (frame.nameField)
        frame.rows.front().expect(head.width(), frame.nameField == 0 ? "name value ..." : "value ... name");
    MatrixNames names(head, frame);

    int position = 0;
    for (; row; row = table.next(), ++position) {
        if (position == size) {
            throw errorAt(row->line, Tr::tr("A matrix of %1 columns has no more rows. If this is a list of terms, head "
                                            "three of its columns i, j and value.")
                                         .arg(size));
        }
        if (row->size() - nameFields != size)
            throw errorAt(
                row->line,
                Tr::tr("This row has %1 numbers, but the first has %2.").arg(row->size() - nameFields).arg(size));
        const int variable = names.variableOf(*row, position);
        for (int column = 0; column < size; ++column) {
            if (const double value = row->coefficient(frame.fieldOf(column)); value != 0)
                draft.add({variable, column, value});
        }
    }
    if (position < size)
        throw errorAt(table.line(),
                      Tr::tr("The matrix has %1 columns, but ends after row %2.").arg(size).arg(position));
    draft.notes << table.notes();
    if (frame.nameField && !head.nameField())
        draft.notes << noteOnRowNumbers();
    std::move(names).applyTo(draft);
    return std::move(draft).finish();
}

} // namespace

extern const Format denseFormat{"dense", [] { return Tr::tr("Dense matrix Q: minimise x'Qx"); }, fitDense, readDense};

} // namespace annealscope
