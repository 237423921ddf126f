#include "views/kit/text_table.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace annealscope {

class TextTable::Rows : public QAbstractTableModel {
public:
    Rows(std::vector<Column> columns, QObject* parent) : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    void set(int count, RowMaker makeRow)
    {
        const bool resized = count != m_count;
        if (resized)
            beginResetModel();
        m_count = count;
        m_makeRow = std::move(makeRow);
        m_cachedRow = -1;
        if (resized)
            endResetModel();
        else if (count > 0)
            emit dataChanged(index(0, 0), index(count - 1, columnCount({}) - 1));
    }

    void setTitle(int section, const QString& title)
    {
        if (std::exchange(m_columns[section].title, title) != title)
            emit headerDataChanged(Qt::Horizontal, section, section);
    }

    [[nodiscard]] const Column& column(int section) const { return m_columns[section]; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (std::exchange(m_cachedRow, index.row()) != index.row()) {
            m_cells = m_makeRow(index.row());
            m_cells.resize(m_columns.size());
        }
        const Cell& cell = m_cells[index.column()];
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::ForegroundRole: return cell.colour.isValid() ? QVariant(cell.colour) : QVariant();
        case Qt::ToolTipRole: return plainTip(column(index.column()).isText ? cell.text : column(index.column()).tip);
        case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
        default: return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal)
            return {};
        switch (role) {
        case Qt::DisplayRole: return column(section).title;
        case Qt::ToolTipRole: return plainTip(column(section).tip);
        case Qt::TextAlignmentRole:
            return (Qt::AlignVCenter | (column(section).isText ? Qt::AlignLeft : Qt::AlignRight)).toInt();
        default: return {};
        }
    }

private:
    std::vector<Column> m_columns;
    int m_count = 0;
    RowMaker m_makeRow;
    mutable int m_cachedRow = -1;
    mutable std::vector<Cell> m_cells;
};

TextTable::TextTable(const char* id, const QString& name, std::vector<Column> columns)
    : m_rows(new Rows(std::move(columns), this))
{
    described(this, id, name);
    setModel(m_rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    elastic(this);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(ems(this, 1.7));
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(ems(this, isNarrow() ? 11 : 5.5));

    // Only the rows in view are measured, and those further down may hold longer numbers.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TextTable::fitColumns);
    connect(this, &QTableView::entered, this, [this](const QModelIndex& index) { emit rowPointed(index.row()); });
    connect(this, &QTableView::viewportEntered, this, [this] { emit rowPointed(-1); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void TextTable::setRows(int count, RowMaker makeRow)
{
    m_rows->set(count, std::move(makeRow));
    fitColumns();
}

/// No column is narrower than its text, short of a user's very long name. A table that is too wide scrolls.
void TextTable::fitColumns()
{
    std::vector<int> widths(m_rows->columnCount({}));
    int spare = viewport()->width();
    int textColumns = 0;
    for (int section = 0; section < std::ssize(widths); ++section) {
        if (isColumnHidden(section))
            continue;
        widths[section] =
            std::min(std::max(sizeHintForColumn(section), horizontalHeader()->sectionSizeHint(section)), ems(this, 45));
        spare -= widths[section];
        textColumns += m_rows->column(section).isText ? 1 : 0;
    }
    for (int section = 0; section < std::ssize(widths); ++section) {
        if (!isColumnHidden(section))
            setColumnWidth(section,
                           widths[section] + (m_rows->column(section).isText ? std::max(spare, 0) / textColumns : 0));
    }
}

void TextTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void TextTable::setTitle(int column, const QString& title)
{
    m_rows->setTitle(column, title);
    fitColumns();
}

void TextTable::mark(int row)
{
    if (row < 0)
        selectionModel()->clear();
    else if (row != currentIndex().row() || !selectionModel()->hasSelection())
        setCurrentIndex(m_rows->index(row, 0));
}

void TextTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::of(this).muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void TextTable::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    if (before >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit rowChosen(before);
        return;
    }
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != before)
        emit rowPointed(currentIndex().row());
}

void TextTable::leaveEvent(QEvent* event)
{
    emit rowPointed(selectionModel()->hasSelection() ? currentIndex().row() : -1);
    QTableView::leaveEvent(event);
}

} // namespace annealscope
