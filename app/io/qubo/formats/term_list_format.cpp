#include "io/qubo/model_draft.h"
#include "io/qubo/variables.h"
#include "io/reading/formats.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <limits>

// COO and its kin: a term on each line. An index is a label, as in dimod, so one that never occurs is no variable.

namespace annealscope {
namespace {

/// Which places of a row hold the two variables and the value.
struct TermColumns {
    std::array<int, 3> places{};
    bool areAllNamed = false; ///< And not found by leaving out the others.
};

std::optional<TermColumns> namedTermColumns(const Columns& columns)
{
    constexpr std::size_t maxHeadings = 50;
    if (columns.all().size() < 3 || columns.all().size() > maxHeadings)
        return std::nullopt;
    std::vector<Columns::Column> rest = columns.all();
    const auto matching = [&](const QString& pattern, bool inAnyCase = true) {
        const QRegularExpression form(QRegularExpression::anchoredPattern(pattern),
                                      inAnyCase ? QRegularExpression::CaseInsensitiveOption
                                                : QRegularExpression::NoPatternOption);
        std::vector<int> places;
        for (const auto& [name, place] : rest) {
            if (form.match(name).hasMatch())
                places.push_back(place);
        }
        return places;
    };
    const auto take = [&](const std::vector<int>& places) {
        std::erase_if(rest,
                      [&](const Columns::Column& column) { return std::ranges::count(places, column.place) > 0; });
        return places;
    };
    // J is a coupling, and j an index.
    std::vector<int> pair = matching("i|j", false);
    for (const char* names :
         {"i|j", "u|v", "row|col|column|行|列", "source|target|src|dst|from|to|head|tail|first|second",
          "(var|variable|node|vertex|index|idx|qubit|spin|item|level|変数)[ _]?[012ijuv]"}) {
        if (pair.size() != 2 && !rest.empty())
            pair = matching(QString::fromUtf8(names));
    }
    pair = take(pair.size() == 2 ? pair : std::vector<int>());
    std::vector<int> value =
        matching("[wqj](_?ij)?|weights?|val(ue)?s?|bias(es)?|coef+(icient)?s?|coupling|重み|係数|値");
    value = take(value.empty() ? matching("costs?|data|strength") : value);
    const bool areAllNamed = pair.size() == 2 && value.size() == 1;
    if (value.size() > 1 || (pair.empty() && value.empty()))
        return std::nullopt;
    if (pair.size() + value.size() + rest.size() > 3)
        take(matching("unnamed: 0|index|id|no\\.?|#|notes?|comments?|remarks?"));
    if (!areAllNamed && pair.size() + value.size() + rest.size() != 3)
        return std::nullopt;
    for (const Columns::Column& column : rest)
        (pair.size() < 2 ? pair : value).push_back(column.place);
    return TermColumns{{pair[0], pair[1], value[0]}, areAllNamed};
}

/// 1 if the terms follow a column of row numbers.
int firstTermField(const Head& head)
{
    return head.width() == 4 && head.typical().fields.back().isNumber() && head.numbersRows() ? 1 : 0;
}

bool hasLabels(const Head& head, int first, int second)
{
    const auto isLabelled = [&](const Row& row) {
        return std::ranges::any_of(row.fields, [&](const Field& field) {
            return field.isWord && (field.place == first || field.place == second);
        });
    };
    // One word among indices is a slip.
    const auto labelled = std::ranges::count_if(head.body(), isLabelled);
    return labelled > 1 || (labelled == 1 && head.body().size() == 1);
}

bool isVariable(const Field& field)
{
    return field.isCount() || field.isWord;
}

bool holdsVariables(const Head& head, const TermColumns& columns)
{
    return std::ranges::all_of(head.body(), [&](const Row& row) {
        return std::ranges::all_of(row.fields, [&](const Field& field) {
            return isVariable(field) || (field.place != columns.places[0] && field.place != columns.places[1]);
        });
    });
}

Fit fitTermList(const Head& head)
{
    const std::span<const Row> body = head.body();
    if (body.empty())
        return head.mentionsVartype() ? Fit::Heading : Fit::No;
    const bool isMatrix =
        head.heading() && head.nameField() && head.namesRows(*head.heading()) && head.height() + 1 == head.width();
    const Columns columns(head);
    if (const auto named = namedTermColumns(columns);
        named && !isMatrix && (named->areAllNamed || holdsVariables(head, *named))) {
        const bool mayBeMatrix =
            head.height() == head.width() && (head.width() > 4 || !named->areAllNamed)
            && std::ranges::all_of(columns.all(), [](const auto& one) { return one.name.size() == 1; });
        return mayBeMatrix ? Fit::Shape : Fit::Heading;
    }

    const int first = firstTermField(head);
    const auto isTerm = [&](const Row& row) {
        const bool hasRemark = row.size() == first + 4 && row.fields.back().isWord;
        if (row.size() != first + 3 && !hasRemark)
            return false;
        return isVariable(row.fields[first]) && isVariable(row.fields[first + 1]) && row.words - hasRemark < 3;
    };
    const auto terms = std::ranges::count_if(body, isTerm);
    const Row& top = body.front();
    const bool lacksACell = top.places > top.size() && body.size() > 1 && body[1].size() == top.places;
    const bool isSquare = head.height() == head.width() - (head.nameField() ? 1 : 0)
                          && std::ranges::count(body, head.width(), &Row::size) == std::ssize(body);
    const Fit otherwise = head.mentionsVartype() ? Fit::Default : Fit::No;
    if (isMatrix || lacksACell || (isSquare && (head.width() > 3 || terms < std::ssize(body)))
        || (first > 0 && terms < std::ssize(body) && head.height() == 3))
        return otherwise;
    if (2 * terms <= std::ssize(body) && (top.words > 0 || first > 0 || !isTerm(top)))
        return otherwise;
    // A 3x3 matrix below the numbers of its columns.
    if (top.countsUp() && top.size() == 3 && head.height() == 4 && (terms < 4 || head.startsWithFloatsBelowNumbers()))
        return Fit::Possible;
    return head.mentionsVartype() ? Fit::Marks : Fit::Shape;
}

/// Counting lines is much quicker than reading them.
void refuseEndlessTermList(QByteArrayView text, const std::stop_token& stop)
{
    constexpr qsizetype maxLines = maxTerms + maxVariables + 1000;
    constexpr qsizetype minBytesOfLine = 6;
    if (text.size() < maxLines * minBytesOfLine)
        return;
    qsizetype lines = 0;
    for (qsizetype end = text.indexOf('\n'); end >= 0 && end + 1 < text.size(); end = text.indexOf('\n', end + 1)) {
        throwIfStopped(stop);
        lines += text[end + 1] >= '0' && text[end + 1] <= '9';
        if (lines > maxLines)
            throw tooManyTerms();
    }
}

Input readTermList(const Head& head, const ReadOptions& options)
{
    refuseEndlessTermList(head.text(), options.stop);
    ModelDraft draft(options, Remarks::Scope::All);
    draft.isOftenSpins = true;
    const Columns columns(head);
    const std::optional<TermColumns> named = namedTermColumns(columns);
    const int first = firstTermField(head);
    const bool hasRemarks = head.width() == first + 4 && head.typical().fields.back().isWord;
    const int firstPlace = head.width() > first ? head.typical().fields[first].place : 0;
    const bool areLabels =
        named ? hasLabels(head, named->places[0], named->places[1]) : hasLabels(head, firstPlace, firstPlace + 1);
    const bool mayBeNumbered = head.width() == 3 && !head.heading() && head.body().size() > 1
                               && head.body().front().countsUp() && head.body().front().fields.front().value == 0
                               && head.body().front().delimiter != u' ';
    const bool isNumbered = mayBeNumbered && (areLabels || head.startsWithColumnNumbers());
    Table table = draft.table(
        head, {.firstLine = isNumbered ? head.body()[1].line : 0, .headingLine = named ? columns.line() : 0});

    Variables variables;
    const auto variableIn = [&](const Row& row, int field) {
        return areLabels ? variables.of(labelIn(row.fields[field]))
                         : variables.of(std::int64_t{row.index(field, 0, std::numeric_limits<int>::max() - 1)});
    };
    while (const Row* row = table.next()) {
        std::array fields{first, first + 1, first + 2};
        if (named) {
            row->expectWithin(columns.places());
            std::ranges::transform(named->places, fields.begin(), [&](int place) { return row->fieldAt(place); });
        } else if (!hasRemarks || row->size() != first + 4 || !row->fields.back().isWord) {
            row->expect(first + 3, first > 0 ? "row i j value" : "i j value");
        }
        draft.add({variableIn(*row, fields[0]), variableIn(*row, fields[1]), row->coefficient(fields[2])});
    }
    if (draft.model.terms.empty() && !head.rows().empty())
        expectRow(nullptr);
    std::move(variables).applyTo(draft.model, options.stop);

    draft.notes << table.notes();
    if (named)
        draft.notes << columns.notesOnUnused(named->places);
    else if (first > 0)
        draft.notes << noteOnRowNumbers();
    else if (hasRemarks)
        draft.notes << Tr::tr("The words after each term were passed over.");
    if (mayBeNumbered && !isNumbered)
        draft.notes << Tr::tr("Line %1 was read as a term. If it numbers the columns, delete it.")
                           .arg(head.body().front().line);
    return std::move(draft).finish();
}

} // namespace

extern const Format termListFormat{"coo", [] { return Tr::tr("COO, a term \"i j value\" on each line: minimise"); },
                                   fitTermList, readTermList};

} // namespace annealscope
