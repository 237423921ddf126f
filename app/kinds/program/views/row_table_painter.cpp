#include "kinds/program/views/row_table_painter.h"

#include "io/text/format.h"
#include "kinds/qubo/views/coupling_painter.h"
#include "model/text/descriptions.h"

namespace annealscope {
namespace {

/// With many families, a line for each would leave the table mostly empty.
std::vector<std::vector<int>> rowsByFamily(const Domain::Statement& statement, int rows)
{
    constexpr std::size_t mostFamilies = 12;
    const bool isGrouped = statement.families.size() <= mostFamilies;
    std::vector<std::vector<int>> groups(isGrouped ? statement.families.size() : 1);
    for (int index = 0; const Constraint& row : std::span(statement.constraints).first(rows))
        groups[isGrouped ? row.family : 0].push_back(index++);
    return groups;
}

RowTable layOutTable(const Problem& problem, LabelGrid integers, int rows, const QString& headingOfAll)
{
    const Domain& domain = problem.domain();
    RowTable table{std::move(integers), {}, std::vector<QPoint>(rows)};
    LabelGrid& grid = table.grid;
    const std::vector<QPoint> placesOfIntegers = std::exchange(grid.places, {});
    const auto addBits = [&](std::size_t count, QPoint place) {
        for (int bit = 0; bit < static_cast<int>(count); ++bit) {
            grid.places.push_back(place);
            table.shares.push_back({bit, static_cast<int>(count)});
        }
    };
    for (int index = 0; const Domain::Integer& integer : domain.integers())
        addBits(placeValues(integer.range).size(), placesOfIntegers[index++]);
    const double squares = grid.size.width() * grid.size.height() + static_cast<double>(table.placesOfRows.size());
    const int across = std::max({grid.size.width(), static_cast<int>(std::ceil(std::sqrt(squares))), 1});
    int top = grid.size.height() + 1;
    const std::vector<std::vector<int>> groups = rowsByFamily(domain.statement, rows);
    const int height = std::max(across, top + static_cast<int>(table.placesOfRows.size()) / across
                                            + 2 * static_cast<int>(groups.size()));
    for (std::size_t family = 0; family < groups.size(); ++family) {
        // A family gets at least the height of its heading.
        const int lines = std::max((static_cast<int>(groups[family].size()) + across - 1) / across, 1 + height / 28);
        if (!groups[family].empty())
            grid.rowHeadings.push_back({{0, top},
                                        groups.size() < domain.statement.families.size()
                                            ? headingOfAll
                                            : Descriptions::family(domain, domain.statement.families[family]),
                                        lines});
        for (int place = 0; const int row : groups[family]) {
            table.placesOfRows[row] = {place % across, top + place / across};
            grid.size = grid.size.expandedTo({place % across + 1, top + lines});
            ++place;
        }
        top += lines;
    }
    for (int row = 0; const Penalty& penalty : problem.penalties()) {
        if (row < rows)
            addBits(penalty.slackValues().size(), table.placesOfRows[row]);
        ++row;
    }
    Q_ASSERT(std::ssize(grid.places) == problem.full().size());
    return table;
}

} // namespace

RowTablePainter::RowTablePainter(const Problem& problem, LabelGrid integers, int rows)
    : RowTablePainter(problem, layOutTable(problem, std::move(integers), rows, tr("rows")))
{
}

QRectF RowTablePainter::bitRect(const QRectF& picture, int bit) const
{
    const QRectF whole = GridPainter::bitRect(picture, bit);
    const auto [place, count] = m_shares[bit];
    if (count == 1 && bit < m_ownBits)
        return whole;
    const QSizeF size(whole.width() / count, whole.height() / 5);
    return {whole.topLeft() + QPointF(place * size.width(), 0), size};
}

std::optional<int> RowTablePainter::bitAt(const QRectF& picture, const Scene& scene, QPointF position) const
{
    const std::optional<int> last = GridPainter::bitAt(picture, scene, position);
    if (!last)
        return std::nullopt;
    const QRectF whole = GridPainter::bitRect(picture, *last);
    const int count = m_shares[*last].count;
    return *last - m_shares[*last].place
           + std::clamp(static_cast<int>((position.x() - whole.left()) / whole.width() * count), 0, count - 1);
}

std::vector<KeyEntry> RowTablePainter::key(const Theme& theme) const
{
    return {{u"■", theme.on, tr("on, or an integer's value")},
            {u"▄", mix(theme.surface, theme.success, 0.55), tr("a constraint: full when at its limit")},
            {u"■", theme.broken, tr("broken")}};
}

void RowTablePainter::draw(const Canvas& canvas) const
{
    const std::vector<int> values =
        canvas.scene.state.empty() ? std::vector<int>() : m_model.valuesOf(canvas.scene.state);
    for (int row = 0; row < std::ssize(m_placesOfRows); ++row)
        drawLoad(canvas, row, values);
    for (int index = 0; index < m_model.size(); ++index) {
        if (m_model.variables[index].range > 1)
            drawInteger(canvas, index, values);
    }
    GridPainter::draw(canvas);
}

/// Its gauge says so. Outlines around the members of long rows, or of many, would hide the values.
void RowTablePainter::drawBroken(const Canvas& canvas, int constraint) const
{
    constexpr std::size_t mostOutlined = 12;
    const std::vector<Coupling>& terms = m_model.rows[constraint].terms;
    if (canvas.scene.broken.size() > mostOutlined || terms.size() > mostOutlined)
        return;
    for (const Coupling& term : terms)
        outline(canvas.painter, GridPainter::bitRect(canvas.picture, m_model.variables[term.variable].firstBit),
                canvas.theme.broken, std::clamp(canvas.unit / 14, 1.0, 3.0));
}

/// Beside the values of integers, a bit's cost would be taken for its value.
QString RowTablePainter::textOf(const Canvas& canvas, int bit) const
{
    return bit < m_ownBits && m_model.size() == m_ownBits ? GridPainter::textOf(canvas, bit) : QString();
}

RowTablePainter::RowTablePainter(const Problem& problem, RowTable table)
    : GridPainter(problem, std::move(table.grid)), m_model(IntegerModel::of(problem.domain(), nullptr)),
      m_shares(std::move(table.shares)), m_placesOfRows(std::move(table.placesOfRows)),
      m_ownBits(problem.encoding().ownBits())
{
}

void RowTablePainter::drawInteger(const Canvas& canvas, int index, std::span<const int> values) const
{
    const IntegerModel::Variable& variable = m_model.variables[index];
    const QRectF rect = GridPainter::bitRect(canvas.picture, variable.firstBit);
    const double share = values.empty() || values[index] == 0 ? 0 : 0.15 + 0.6 * values[index] / variable.range;
    const QColor fill = mix(canvas.theme.off, canvas.theme.on, share);
    canvas.painter.fillRect(rect, fill);
    if (!values.empty())
        canvas.write(
            rect.adjusted(0, rect.height() / 5, 0, 0),
            format::value(kindOf(canvas.domain()).wording().integerValue(canvas.domain(), index, values[index])),
            canvas.theme.inkOn(fill), canvas.unit * 0.52, Qt::AlignCenter, true);
}

/// How far the sum has come from the safest that it can be towards the nearer bound.
double RowTablePainter::loadOf(const IntegerModel::Row& row, double sum) const
{
    double lowest = 0;
    double highest = 0;
    for (const auto& [variable, coefficient] : row.terms)
        (coefficient < 0 ? lowest : highest) += coefficient * m_model.variables[variable].range;
    const double ofCeiling = row.most >= highest ? 0 : row.most > lowest ? (sum - lowest) / (row.most - lowest) : 1;
    const double ofFloor = row.least <= lowest ? 0 : sum > lowest ? (row.least - lowest) / (sum - lowest) : 1;
    return std::clamp(std::max(ofCeiling, ofFloor), 0.0, 1.0);
}

void RowTablePainter::drawLoad(const Canvas& canvas, int index, std::span<const int> values) const
{
    const Theme& theme = canvas.theme;
    const QRectF rect = square(canvas.picture, m_placesOfRows[index]);
    if (!canvas.visible.intersects(rect))
        return;
    const IntegerModel::Row& row = m_model.rows[index];
    const bool isMarked = canvas.isBroken(index) || canvas.isLit(index);
    const QColor alarm = row.softWeight ? theme.difference : theme.broken;
    canvas.painter.fillRect(rect, isMarked ? alarm : theme.recessed);
    if (!values.empty() && !isMarked)
        canvas.painter.fillRect(rect.adjusted(0, rect.height() * (1 - loadOf(row, row.sum(values))), 0, 0),
                                mix(theme.surface, theme.success, 0.55));
    if (isMarked)
        canvas.write(rect, row.softWeight ? QStringLiteral("~") : QStringLiteral("✗"), theme.inkOn(alarm),
                     canvas.unit * 0.6);
    if (canvas.marks.focus.constraint == index)
        outline(canvas.painter, rect, theme.ink, 2);
}

LabelGrid layOutIntegers(const Domain& domain)
{
    std::vector<std::string> labels(domain.integers().size());
    for (int index = 0; std::string & label : labels)
        label = quotedLabel(kindOf(domain).wording().integerName(domain, index++).toStdString());
    return layOutLabels(labels);
}

std::unique_ptr<ScenePainter> rowTablePainter(const Problem& problem)
{
    // More gauges than this would be less than a pixel each, and would crowd out the variables.
    constexpr std::size_t mostRows = 20'000;
    const std::size_t rows = problem.domain().statement.constraints.size();
    return rows == 0 || rows > mostRows
               ? painterByLabels(problem)
               : std::make_unique<RowTablePainter>(problem, layOutIntegers(problem.domain()), static_cast<int>(rows));
}

} // namespace annealscope
