#pragma once

#include "views/kit/theme.h"

#include <QLabel>

namespace annealscope {

/// Plain text that changes often. Its room is fixed, so nothing around it moves; text that does
/// not fit is set smaller, and in the end cut short with the whole of it in a tooltip.
class Caption : public QLabel {
    Q_OBJECT

public:
    explicit Caption(const char* id, int lines = 1, double scale = 1, bool bold = false);

    void say(const QString& words, Tone tone = Tone::Plain);

    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Plain;
    bool m_isCut = false;
};

} // namespace annealscope
