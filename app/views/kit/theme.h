#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <cstdint>

class QWidget;

namespace annealscope {

/// What a piece of text says about a result. Its words always say so too.
enum class Tone : std::uint8_t { Plain, Muted, Good, Bad, Accent };

/// The one palette. Its hues are those of Okabe and Ito, which colour-blind readers tell apart. Blue is the state or
/// the read in view, green what is right, orange what is broken, amber where to look, and purple what is set against
/// the blue, such as a rule's weight or a cost. What steers a search, such as its temperature, is in ink.
struct Theme {
    QColor window;
    QColor surface;
    QColor recessed;
    QColor line;
    QColor ink;
    QColor muted;
    QColor off;
    QColor on;
    QColor broken;
    QColor success;
    QColor attention;
    QColor difference;
    QFont font{};
    double scale = 1; ///< Lines grow with the type.

    [[nodiscard]] static Theme of(const QWidget* widget);
    [[nodiscard]] QColor colour(Tone tone) const;
    /// For the curves of one plot.
    [[nodiscard]] QColor series(int index) const;
    /// The ink or the surface, whichever reads better on the fill.
    [[nodiscard]] QColor inkOn(const QColor& fill) const;
};

/// Styles the whole application. Widgets made before the call may keep their old sizes.
void applyTheme(bool dark, const QFont& font);

[[nodiscard]] QColor mix(const QColor& from, const QColor& to, double share);
[[nodiscard]] QRgb mixed(QRgb from, QRgb to, double share);
[[nodiscard]] QColor faded(QColor colour, double opacity);
[[nodiscard]] QFont monospaced(QFont font);
[[nodiscard]] QFont sized(QFont font, double pixels, bool bold = false);

} // namespace annealscope
