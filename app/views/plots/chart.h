#pragma once

#include <QColor>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace annealscope {

struct Axis {
    enum class Scale : std::uint8_t {
        Linear,
        Count, ///< Linear, with whole ticks that are written in full however far from 0 they lie.
        Percent,
        Logarithmic,
        Energy,   ///< Linear near zero and logarithmic above, to show both the fall and the last step.
        Stretched ///< The same from a floor of its own, for an objective under penalties.
    };

    QString label{};
    double low = 0;
    double high = 1;
    Scale scale = Scale::Linear;
    QColor colour{};               ///< That of its series, where a plot has two value axes.
    std::vector<double> ticks{};   ///< If not left to the scale.
    bool isOfWholeNumbers = false; ///< Then no tick lies between two of them, on any scale.
    double knee = 1;               ///< How far above its low end a stretched scale turns logarithmic.

    /// What the ticks count from, so that a large constant changes nothing in the plot but its label.
    [[nodiscard]] double origin() const;
    [[nodiscard]] QString title() const;
    /// Between a value and its place along the axis, in which distances are even.
    [[nodiscard]] double placeOf(double value) const;
    [[nodiscard]] double valueAt(double place) const;
    /// At most about so many round values.
    [[nodiscard]] std::vector<double> tickValues(int most) const;
    [[nodiscard]] QString tickText(double value) const;

    /// Spans the values with a little room, and is never flat.
    [[nodiscard]] static Axis around(QString label, double least, double most, Scale scale = Scale::Linear);

    [[nodiscard]] static Axis stretched(QString label, double least, double most, double knee);

    bool operator==(const Axis&) const = default;
};

struct Series {
    enum class Kind : std::uint8_t {
        Line,
        Trace,    ///< A hairline.
        Band,     ///< From `low` to `high`.
        Ball,     ///< One large point.
        Bars,     ///< From 0 to `y`, one unit apart.
        Estimates ///< Points at `y`, with error bars from `low` to `high` if there are any.
    };

    Kind kind = Kind::Line;
    QColor colour{};
    QString name{}; ///< It is written beside the curve.
    std::vector<double> x{};
    std::vector<double> y{};
    std::vector<double> low{};
    std::vector<double> high{};
    Qt::PenStyle style = Qt::SolidLine;
    bool usesRightAxis = false;

    bool operator==(const Series&) const = default;
};

/// A stretch of one axis, shaded.
struct Shading {
    Qt::Orientation axis = Qt::Horizontal;
    double from = 0;
    double to = 0;
    QString label{};

    bool operator==(const Shading&) const = default;
};

/// All that a plot shows, as a plain value.
struct Chart {
    Axis x{};
    Axis y{};
    std::optional<Axis> right{};
    std::vector<Series> series{};
    std::optional<Shading> shading{};
    QString notice{};    ///< Why there is nothing to see, or why it is out of date; it dims the plot.
    bool dimmed = false; ///< For a plot that shares its neighbour's notice.

    bool operator==(const Chart&) const = default;
};

} // namespace annealscope
