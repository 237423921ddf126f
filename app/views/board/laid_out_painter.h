#pragma once

#include "views/board/scene_painter.h"

#include <QCoreApplication>

namespace annealscope {

/// A picture that is laid out for one instance, with a place for each of its bits.
class LaidOutPainter : public ScenePainter {
public:
    explicit LaidOutPainter(const Problem& problem);

    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] bool suits(const Problem& problem) const override;
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override;
    void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene, const Marks& marks,
               const Theme& theme) const final;

protected:
    /// One painting in progress.
    struct Canvas {
        QPainter& painter;
        QRectF picture;
        QRectF visible;
        const Scene& scene;
        const Marks& marks;
        const Theme& theme;
        BitColours colours;
        double unit; ///< The pixels in one unit of proportions().

        [[nodiscard]] const Domain& domain() const { return scene.problem->domain(); }
        [[nodiscard]] bool isOn(int bit) const { return !scene.state.empty() && scene.state[bit] != 0; }
        /// From 0 to 1, whatever the mode.
        [[nodiscard]] double level(int bit) const
        {
            return scene.levels.empty() || showsCost() ? (isOn(bit) ? 1 : 0) : scene.levels[bit];
        }
        [[nodiscard]] bool showsCost() const { return scene.mode == HeatmapMode::FlipCost; }
        [[nodiscard]] bool isBroken(int constraint) const
        {
            return std::ranges::binary_search(scene.broken, constraint);
        }
        [[nodiscard]] bool isLit(int constraint) const
        {
            return std::ranges::binary_search(scene.litConstraints, constraint);
        }
        [[nodiscard]] QRectF placed(const QRectF& inUnits) const
        {
            return {picture.topLeft() + inUnits.topLeft() * unit, inUnits.size() * unit};
        }
        /// Text that is too long is set smaller, and then cut short. What would be too small to read is left out.
        void write(const QRectF& rect, const QString& text, const QColor& colour, double pixels,
                   Qt::Alignment alignment = Qt::AlignCenter, bool isBold = false) const;
        /// A bit as a box in its colour. Where the colours are those of dE, its own takes the place of the text.
        void fillBit(int bit, const QRectF& rect, const QString& text, double pixels) const;
    };

    /// All but the marks, which come after.
    virtual void draw(const Canvas& canvas) const = 0;
    virtual void markBit(const Canvas& canvas, int bit, const QColor& colour) const;
    /// The bits of a passage of a written model.
    virtual void markPassage(const Canvas& canvas, std::span<const int> bits) const;
    [[nodiscard]] int bitCount() const { return m_bitCount; }

private:
    SharedDomain m_instance;
    std::size_t m_constraintCount; ///< It differs where groups are inferred.
    int m_bitCount;
    Formulation m_formulation;
};

} // namespace annealscope
