#pragma once

#include "views/kit/theme.h"

#include <QLabel>

namespace annealscope {

/// A paragraph of a sheet, which is out of sight while it is empty.
class Prose : public QLabel {
public:
    explicit Prose(const char* id);

    /// Prose wants larger type than controls do, unless all type is large already.
    [[nodiscard]] static int pixels(const QWidget* beside);
    /// With a colour it stands in a box.
    void say(const QString& markup, const QColor& colour = {});
};

/// For a list or a button, which show no markup.
[[nodiscard]] QString withoutMarkup(const QString& markup);

} // namespace annealscope
