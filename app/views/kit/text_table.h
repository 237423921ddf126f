#pragma once

#include <QTableView>

#include <functional>

namespace annealscope {

/// A read-only table whose cells are made when they come into view, so it can be any length.
class TextTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        QString tip{};
        bool isText = false; ///< Text stands left and takes the spare width; numbers stand right.
    };
    struct Cell {
        Cell(QString content = {}, QColor pen = {}) : text(std::move(content)), colour(pen) {}

        QString text;
        QColor colour;
    };
    /// It must own all that it reads.
    using RowMaker = std::function<std::vector<Cell>(int row)>;

    TextTable(const char* id, const QString& name, std::vector<Column> columns);

    void setRows(int count, RowMaker makeRow);
    void setTitle(int column, const QString& title);
    void setEmptyText(const QString& text) { m_emptyText = text; }
    /// Marks the row, or none for -1, without announcing it.
    void mark(int row);

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

signals:
    /// By the mouse or the keys; -1 once the mouse has left.
    void rowPointed(int row);
    void rowChosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Rows;

    void fitColumns();

    Rows* m_rows;
    QString m_emptyText;
};

} // namespace annealscope
