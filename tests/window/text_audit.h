#pragma once

#include <QStringList>

class QWidget;

namespace annealscope {

/// Draws each widget in view on a device that notes all text, and lists every text that is elided, clipped, too small
/// or overlapped, with its widget. What only has to be scrolled to is not a fault.
[[nodiscard]] QStringList faultsOfText(QWidget& window);

/// All that the widget itself draws as text.
[[nodiscard]] QStringList textsDrawnBy(QWidget& widget);

} // namespace annealscope
