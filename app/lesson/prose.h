#pragma once

#include "io/sheets/sheet.h"
#include "views/kit/theme.h"

#include <QLabel>

namespace annealscope {

/// A paragraph of a sheet, which is out of sight while it is empty.
class Prose : public QLabel {
public:
    /// Its pictures are those that the sheet holds when it says something.
    Prose(const char* id, const Sheet& sheet);

    /// Prose wants larger type than controls do, unless all type is large already.
    [[nodiscard]] static int pixels(const QWidget* beside);
    /// With a colour it stands in a box.
    void say(const QString& markup, const QColor& colour = {});

private:
    [[nodiscard]] QImage picture(const QUrl& address);

    const Sheet& m_sheet;
    std::map<QByteArray, QImage> m_pictures; ///< By their files, so that each is unpacked once.
};

/// For a list or a button, which show no markup.
[[nodiscard]] QString withoutMarkup(const QString& markup);

} // namespace annealscope
