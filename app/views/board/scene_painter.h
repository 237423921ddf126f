#pragma once

#include "model/playback/scene.h"
#include "model/state/view_state.h"
#include "views/kit/fills.h"
#include "views/kit/theme.h"

#include <QPainter>

namespace annealscope {

/// A vertex on its way to another place, or an edge on its way from it.
struct VertexDrag {
    int vertex = 0;
    QPointF position;
    bool links = false;
};

/// An entry of the key below a picture.
struct KeyEntry {
    const char16_t* symbol;
    QColor colour;
    QString meaning;
};

/// What the user points at, drawn over a scene.
struct Marks {
    Focus focus{};
    std::optional<int> cursor{}; ///< The bit at the keyboard's place.
    std::optional<VertexDrag> drag{};
};

/// Lays out and draws the bits of one instance. It needs no widget, so exports use it on a worker.
class ScenePainter {
public:
    virtual ~ScenePainter() = default;

    [[nodiscard]] virtual QSizeF proportions() const = 0;
    /// How many bits lie along the picture's longer side.
    [[nodiscard]] virtual int bitsAcross() const = 0;
    [[nodiscard]] virtual QRectF bitRect(const QRectF& picture, int bit) const = 0;
    [[nodiscard]] virtual std::optional<int> bitAt(const QRectF& picture, const Scene& scene,
                                                   QPointF position) const = 0;
    /// True if it can draw this problem too, so that the zoom and the cursor may stay.
    [[nodiscard]] virtual bool suits(const Problem& problem) const = 0;
    /// The bit one step away: in the next cell, or else within this one.
    [[nodiscard]] virtual int neighbour(int bit, QPoint step, bool withinCell) const = 0;
    /// The bits that stand for the digits of the bit's cell, in order. Empty if the picture has no cells.
    [[nodiscard]] virtual std::vector<int> cellOf(int /*bit*/) const { return {}; }
    /// What its own marks mean. If there are any, they replace the usual key.
    [[nodiscard]] virtual std::vector<KeyEntry> key(const Theme& /*theme*/) const { return {}; }
    /// Draws only what lies in `visible`.
    virtual void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene,
                       const Marks& marks, const Theme& theme) const = 0;
};

/// From the table in kinds/pictures.cpp.
[[nodiscard]] std::unique_ptr<ScenePainter> painterFor(const Problem& problem);

/// The fills of one scene's bits.
class BitColours {
public:
    BitColours(const Scene& scene, const Theme& theme);

    [[nodiscard]] QColor operator()(int bit) const { return rgb(bit); }
    [[nodiscard]] QRgb rgb(int bit) const;
    /// For a flip that leaves the energy as it is.
    [[nodiscard]] static QRgb ofLevelFlip(const Theme& theme);

private:
    const Scene& m_scene;
    const Theme& m_theme;
    QRgb m_off;
    QRgb m_on;
    double m_steepest = 0;
};

/// Draws what the method adds to any picture: the weights of rules, the bits that rest, and the move being looked at.
void drawMarksOfMethod(QPainter& painter, const Scene& scene, const Theme& theme,
                       const std::function<QRectF(int bit)>& rectOf);

} // namespace annealscope
