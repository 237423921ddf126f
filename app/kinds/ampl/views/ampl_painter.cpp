#include "kinds/ampl/views/ampl_painters.h"

#include <QHash>

namespace annealscope {
namespace {

/// A figure, and at its right the table that has all the bits.
class SideBySide : public ScenePainter {
public:
    SideBySide(std::unique_ptr<ScenePainter> figure, std::unique_ptr<ScenePainter> table)
        : m_figure(std::move(figure)), m_table(std::move(table)),
          m_figureWidth(m_figure->proportions().width() / m_figure->proportions().height()),
          m_tableSize(m_table->proportions().scaled(0.6, 1, Qt::KeepAspectRatio))
    {
    }

    [[nodiscard]] QSizeF proportions() const override { return {m_figureWidth + m_tableSize.width() + 0.02, 1}; }
    [[nodiscard]] int bitsAcross() const override { return 3 * m_table->bitsAcross(); }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        return m_table->bitRect(right(picture), bit);
    }
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override
    {
        return position.x() < left(picture).right() ? m_figure->bitAt(left(picture), scene, position)
                                                    : m_table->bitAt(right(picture), scene, position);
    }
    [[nodiscard]] bool suits(const Problem& problem) const override { return m_figure->suits(problem); }
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override
    {
        return m_table->neighbour(bit, step, withinCell);
    }
    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override { return m_figure->key(theme); }
    void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene, const Marks& marks,
               const Theme& theme) const override
    {
        m_figure->paint(painter, left(picture), visible, scene, marks, theme);
        m_table->paint(painter, right(picture), visible, scene, marks, theme);
    }

private:
    [[nodiscard]] QRectF left(const QRectF& picture) const
    {
        return {picture.topLeft(), QSizeF(m_figureWidth, 1) * picture.height()};
    }
    [[nodiscard]] QRectF right(const QRectF& picture) const
    {
        const QSizeF size = m_tableSize * picture.height();
        return {QPointF(picture.right() - size.width(), picture.center().y() - size.height() / 2), size};
    }

    std::unique_ptr<ScenePainter> m_figure;
    std::unique_ptr<ScenePainter> m_table;
    double m_figureWidth;
    QSizeF m_tableSize;
};

} // namespace

IndexValues indexValuesOf(const mathprog::Array& array, int firstIndex, int indices)
{
    IndexValues values;
    QHash<QString, int> places;
    for (const std::vector<std::string>& subscripts : array.subscripts) {
        QStringList parts;
        for (const std::string& subscript : std::span(subscripts).subspan(firstIndex, indices))
            parts << QString::fromStdString(subscript);
        const QString name = parts.join(u',');
        if (!places.contains(name)) {
            places.insert(name, static_cast<int>(values.names.size()));
            values.names << name;
        }
        values.ofMembers.push_back(places.value(name));
    }
    return values;
}

int bitOfMember(const AmplDomain& model, const mathprog::Array& array, int member)
{
    const auto [first, end] = model.bitsOf(array.first + member);
    return end == first + 1 && model.expansion().variables[array.first + member].least == 0 ? first : -1;
}

std::unique_ptr<ScenePainter> amplPainter(const Problem& problem)
{
    const mathprog::Expansion& model = as<AmplDomain>(problem.domain()).expansion();
    std::unique_ptr<ScenePainter> figure;
    if (model.figure)
        figure = (model.figure->kind == mathprog::Figure::Kind::Timeline ? timelinePainter
                                                                         : networkPainter)(problem, *model.figure);
    for (auto array = model.arrays.begin(); !figure && array != model.arrays.end(); ++array)
        figure = symbolBoardPainter(problem, *array);
    if (!figure)
        return arrayTablePainter(problem);
    // Slack bits do not count, or the picture would change with the method.
    const QRectF somewhere({}, figure->proportions() * 1000);
    for (int bit = 0; bit < problem.encoding().ownBits(); ++bit) {
        if (figure->bitRect(somewhere, bit).isNull())
            return std::make_unique<SideBySide>(std::move(figure), arrayTablePainter(problem));
    }
    return figure;
}

} // namespace annealscope
