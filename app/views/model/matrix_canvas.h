#pragma once

#include "annealscope/problem/problem.h"
#include "model/state/view_state.h"
#include "model/text/descriptions.h"
#include "views/kit/spoken_items.h"
#include "views/kit/theme.h"
#include "views/kit/zoom_view.h"

namespace annealscope {

/// One problem's coefficients, before or after fixing. Its indices are those of the model shown.
struct ShownModel {
    std::shared_ptr<const Problem> problem;
    bool afterFixing = false;

    [[nodiscard]] const Qubo& model() const { return afterFixing ? problem->sampled() : problem->full(); }
    [[nodiscard]] int bitAt(int index) const { return afterFixing ? problem->fixing().freeVariables()[index] : index; }
    [[nodiscard]] QString nameAt(int index) const { return Descriptions::variable(*problem, bitAt(index)); }
    /// -1 for a bit that fixing has removed.
    [[nodiscard]] int indexOf(int bit) const { return afterFixing ? problem->fixing().freeIndex(bit) : bit; }
    /// One entry as something to point at.
    [[nodiscard]] Focus focusOn(int first, int second) const
    {
        return {bitAt(first), first == second ? std::nullopt : std::optional(bitAt(second))};
    }
    bool operator==(const ShownModel&) const = default;
};

/// The Q matrix as a picture, zoomable down to its numbers.
class MatrixCanvas : public ZoomView, public SpokenItems {
    Q_OBJECT

public:
    MatrixCanvas();

    void setModel(const ShownModel& shown, bool isSymmetric);
    void setHighlight(const Focus& focus);

    /// The rows, each with its entries that are not 0.
    [[nodiscard]] int itemCount() const override { return side(); }
    [[nodiscard]] SpokenItem item(int index) const override;
    [[nodiscard]] int currentItem() const override { return side() > 0 ? m_cursor.y() : -1; }
    /// The entry of Q: a pair's coefficient stands once above the diagonal, or half on each side.
    [[nodiscard]] double entry(int first, int second) const;

signals:
    void pointed(const annealscope::Focus& focus);

protected:
    void pointAt(std::optional<QPointF> position) override;
    void clickAt(QPointF position) override;
    [[nodiscard]] QPointF zoomCentre() const override { return rectOf(m_cursor).center(); }

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int side() const { return m_shown.problem ? m_shown.model().size() : 0; }
    [[nodiscard]] double entrySize() const { return pictureRect().width() / std::max(side(), 1); }
    [[nodiscard]] QRectF rectOf(QPoint place) const;
    [[nodiscard]] std::optional<QPoint> placeAt(QPointF position) const;
    [[nodiscard]] QRect placesInView() const;
    [[nodiscard]] QFont nameFont() const;
    [[nodiscard]] QColor colourOf(double value, const Theme& theme) const;
    [[nodiscard]] QImage paintEntries(const QRect& places, int pixels, const Theme& theme) const;
    void drawNumbers(QPainter& painter, const QRect& places, const Theme& theme) const;
    void drawNames(QPainter& painter, const QRect& places, const Theme& theme) const;
    [[nodiscard]] bool isLit(int first, int second) const;
    void drawPassage(QPainter& painter, const QRect& places, const Theme& theme) const;
    void drawHighlight(QPainter& painter, const Theme& theme) const;

    ShownModel m_shown;
    bool m_isSymmetric = false;
    double m_largestPositive = 0;
    double m_largestNegative = 0;
    Focus m_focus;
    QPoint m_cursor;
    QImage m_image;
    std::pair<QRect, int> m_imageKey;
};

} // namespace annealscope
