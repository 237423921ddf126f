#include "io/text/format.h"
#include "kinds/ampl/views/ampl_painters.h"
#include "kinds/program/views/row_table_painter.h"

#include <QtMath>

namespace annealscope {
namespace {

/// Gives each variable of a model's program a square.
class ArrayLayout {
public:
    explicit ArrayLayout(const AmplDomain& model)
        : m_model(model), m_across(std::max(8, qCeil(1.5 * std::sqrt(model.program().variables.size()))))
    {
        grid.places.resize(model.program().variables.size());
        Strip scalars;
        for (const mathprog::Array& array : model.expansion().arrays) {
            const IndexValues indices = indexValuesOf(array, 0, array.arity);
            Strip members;
            for (int member = 0; member < array.size(); ++member) {
                const Lowering::Spelling& spelling = model.lowering().spellings[array.first + member];
                if (spelling.isInBits)
                    addSpelled(array.first + member);
                else if (array.arity == 0)
                    scalars.emplace_back(spelling.terms.front().variable, QString::fromStdString(array.name));
                else
                    members.emplace_back(spelling.terms.front().variable, indices.names[indices.ofMembers[member]]);
            }
            if (array.arity < 2 || !addTable(array, members))
                addStrip(QString::fromStdString(array.name), members);
        }
        addStrip({}, scalars);
        Strip added;
        for (const Lowering::Tie& tie : model.lowering().ties)
            added.emplace_back(tie.bit, QString::number(added.size() + 1));
        addStrip(QStringLiteral("and"), added);
        grid.tableHeight = grid.size.height();
        if (model.expansion().arrays.size() == 1 && added.empty())
            grid.tableNames.clear();
    }

    LabelGrid grid;
    /// For each integer that is spelled out in bits: the square after them, for its value.
    std::vector<std::pair<int, QPoint>> totals;

private:
    /// Variables, with their headings.
    using Strip = std::vector<std::pair<int, QString>>;

    /// With a line left free for the headings.
    [[nodiscard]] int nextTop() const { return grid.size.height() > 0 ? grid.size.height() + 1 : 0; }

    void addStrip(const QString& name, const Strip& strip)
    {
        // So many headings would be too small to read, and would halve the squares.
        constexpr std::size_t mostHeaded = 150;
        const bool isHeaded = strip.size() <= mostHeaded;
        QPoint place(0, nextTop());
        if (!strip.empty())
            grid.rowHeadings.push_back({place, name});
        for (const auto& [variable, heading] : strip) {
            if (place.x() == m_across)
                place = {0, place.y() + (isHeaded ? 2 : 1)};
            grid.places[variable] = place;
            if (isHeaded)
                grid.columnHeadings.push_back({place, heading});
            grid.size = grid.size.expandedTo({place.x() + 1, place.y() + 1});
            place.rx() += 1;
        }
    }

    void addSpelled(int variable)
    {
        Strip bits;
        for (const auto& [bit, value] : m_model.lowering().spellings[variable].terms)
            bits.emplace_back(bit, format::signedValue(value));
        if (bits.empty())
            return;
        addStrip(QString::fromStdString(m_model.expansion().variables[variable].name), bits);
        totals.emplace_back(variable, grid.places[bits.back().first] + QPoint(1, 0));
        grid.size.setWidth(std::max(grid.size.width(), totals.back().second.x() + 2));
    }

    /// False if the indices make no table.
    bool addTable(const mathprog::Array& array, const Strip& members)
    {
        std::vector<std::string> labels;
        labels.reserve(members.size());
        for (const auto& [variable, heading] : members)
            labels.push_back(quotedLabel(QString("x[" + heading + u']').toStdString()));
        const LabelGrid table = layOutLabels(labels);
        if (members.empty() || table.inTables < std::ssize(members) || !table.tableNames.empty())
            return false;
        const QPoint shift(0, nextTop());
        for (auto place = table.places.begin(); const auto& [variable, heading] : members)
            grid.places[variable] = *place++ + shift;
        for (const auto& [place, text, span] : table.rowHeadings)
            grid.rowHeadings.push_back({place + shift, text, span});
        for (const auto& [place, text, span] : table.columnHeadings)
            grid.columnHeadings.push_back({place + shift, text, span});
        grid.tableNames.push_back({shift, QString::fromStdString(array.name)});
        grid.size = grid.size.expandedTo({table.size.width(), shift.y() + table.size.height()});
        return true;
    }

    const AmplDomain& m_model;
    int m_across;
};

class ArrayTablePainter : public RowTablePainter {
public:
    ArrayTablePainter(const Problem& problem, ArrayLayout layout)
        : RowTablePainter(problem, std::move(layout.grid),
                          static_cast<int>(as<AmplDomain>(problem.domain()).expansion().rows.size())),
          m_totals(std::move(layout.totals)), m_hasRows(problem.domain().takesPenalty())
    {
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return m_hasRows ? RowTablePainter::key(theme) : std::vector<KeyEntry>();
    }

protected:
    [[nodiscard]] QString textOf(const Canvas& canvas, int bit) const override
    {
        const bool hasWholeSquare =
            !canvas.scene.problem->encoding().isSlack(bit) && bitRect(canvas.picture, bit).height() > canvas.unit / 2;
        return hasWholeSquare && !canvas.scene.state.empty() ? QString::number(canvas.scene.state[bit]) : QString();
    }

    void draw(const Canvas& canvas) const override
    {
        RowTablePainter::draw(canvas);
        if (m_totals.empty() || canvas.scene.state.empty())
            return;
        const auto& model = as<AmplDomain>(canvas.domain());
        const Answer answer = model.decode(canvas.scene.state);
        for (const auto& [variable, place] : m_totals)
            canvas.write(square(canvas.picture, place) | square(canvas.picture, place + QPoint(1, 0)),
                         "= " + format::value(model.valueOf(variable, answer)), canvas.theme.on, canvas.unit * 0.55,
                         Qt::AlignCenter, true);
    }

private:
    std::vector<std::pair<int, QPoint>> m_totals;
    bool m_hasRows;
};

} // namespace

std::unique_ptr<ScenePainter> arrayTablePainter(const Problem& problem)
{
    return std::make_unique<ArrayTablePainter>(problem, ArrayLayout(as<AmplDomain>(problem.domain())));
}

} // namespace annealscope
