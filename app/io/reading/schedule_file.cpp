#include "io/reading/schedule_file.h"

#include "io/disk/loading.h"
#include "io/reading/table.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace annealscope {
namespace {

bool namesBeta(const QString& name)
{
    static const QRegularExpression form(
        R"(^(betas?|β|beta[ _]?(schedule|values?)|inverse[ _]temperature|逆温度)\s*(\(.*\))?$)",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(name).hasMatch();
}

bool namesTemperature(const QString& name)
{
    static const QRegularExpression form(R"(^(T|[Tt]emp|[Tt]emperatures?|温度)$)");
    return form.match(name).hasMatch();
}

/// The place of the betas in a table of several columns. Nothing for a list.
std::optional<int> placeOfBetas(const Head& head, const Columns& columns)
{
    const auto& all = columns.all();
    if (const auto named = std::ranges::find_if(all, namesBeta, &Columns::Column::name); named != all.end())
        return all.size() > 1 || named->place > 0 ? std::optional(named->place) : std::nullopt;
    if (columns.line() > 0 && std::ranges::any_of(all, namesTemperature, &Columns::Column::name))
        throw errorAt(columns.line(), Tr::tr("These are temperatures. A schedule lists betas, which are 1/T."));
    // 0,5 and 1,5 may be a half and one and a half.
    const Row& row = head.typical();
    const bool isNumbered = head.width() == 2 && head.body().size() > 1 && head.numbersRows()
                            && (row.delimiter != u',' || head.hasSignOrFraction() || all.size() == 2);
    return isNumbered ? std::optional(row.fields.back().place) : std::nullopt;
}

/// Below the word beta, nothing is a title.
int firstLineOfBetas(const Head& head)
{
    const auto rows = head.rows();
    const auto heading = std::ranges::find_if(
        rows, [](const Row& row) { return row.size() == 1 && namesBeta(row.fields.front().text.toString()); });
    const bool isAbove = heading != rows.end() && !head.body().empty() && heading->line < head.body().front().line;
    return isAbove ? std::next(heading)->line : 0;
}

} // namespace

Schedule readSchedule(QByteArrayView text, QStringList* notes, const std::stop_token& stop)
{
    const Head head(text, stop);
    const Columns columns(head);
    const std::optional<int> place = placeOfBetas(head, columns);
    const bool isNamed = std::ranges::any_of(columns.all(), namesBeta, &Columns::Column::name);
    Table table(
        head, {stop},
        {.firstLine = firstLineOfBetas(head), .headingLine = isNamed ? columns.line() : 0, .takesCutRows = true});
    // Read flat, a table, or a column with decimal commas, would give other betas than were meant.
    // So several to a line are taken only from a single line, or a long list that was wrapped.
    const Row none;
    const Row& first = head.body().empty() ? none : head.body().front();
    const bool isWrapped = first.size() > 4 && (!head.heading() || head.heading()->size() != first.size());
    std::vector<double> betas;
    while (const Row* row = table.next()) {
        if (place && isNamed)
            row->expectWithin(columns.places());
        else if (place)
            row->expect(2, "sweep beta");
        else if (!betas.empty() && !isWrapped && (first.size() > 1 || row->size() > 1))
            throw errorAt(row->line, Tr::tr("Expected one beta a line, with a decimal point, all the betas in a list, "
                                            "or a table with a column headed \"beta\"."));
        const int start = place ? row->fieldAt(*place) : 0;
        for (int field = start; field < (place ? start + 1 : row->size()); ++field) {
            betas.push_back(row->number(field));
            if (const auto fault = validate(heldBeta(), betas.back()))
                throw row->error(field, describe(*fault));
        }
        if (const auto fault = validate(parameterNamed("sweeps"), static_cast<double>(betas.size())))
            throw errorAt(row->line, describe(*fault));
    }
    Schedule schedule = Schedule::fromList(betas);
    if (const auto fault = validate(schedule))
        throw FileError(describe(*fault));
    if (notes) {
        *notes << table.notes();
        if (place)
            *notes << (isNamed ? columns.notesOnUnused({&*place, 1}) : QStringList{noteOnRowNumbers()});
    }
    return schedule;
}

Schedule readScheduleFile(const QString& path, QStringList* notes, const std::stop_token& stop)
{
    try {
        return readSchedule(loadText(path, stop), notes, stop);
    } catch (const FileError& error) {
        throw FileError(messageIn(path, error));
    }
}

QByteArray scheduleFileText(std::span<const double> betas)
{
    QByteArray text;
    for (const double beta : betas)
        text += exactText(beta).toLatin1() + '\n';
    return text;
}

} // namespace annealscope
