#pragma once

#include "views/kit/theme.h"

#include <QLabel>

namespace annealscope {

/// Plain text that changes often. It keeps its room, so that nothing around it moves. Text that needs more lines gets
/// them, and they stay until the width changes. Only a very long text is cut short, with the whole of it in a tooltip.
class Caption : public QLabel {
    Q_OBJECT

public:
    explicit Caption(const char* id, int lines = 1, double scale = 1, bool bold = false);

    void say(const QString& words, Tone tone = Tone::Plain);

    /// Wide enough for its text on one line, and never narrower again while `keepsWidest`.
    void fitWidth(bool keepsWidest = true);
    /// The width below which a wrapping row gives it a line of its own.
    Caption* atLeast(double letters);
    /// Underlines it, and has a click open the glossary at the term, or with null no longer.
    void setTerm(const char* term);

    [[nodiscard]] QSize sizeHint() const override { return {minimumWidth(), maximumHeight()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int heightOfLines(int lines) const;
    void fitHeight(int least);

    int m_lines;
    QString m_shown; ///< The text, with the marks that keep its words whole.
    const char* m_term = nullptr;
    Tone m_tone = Tone::Plain;
    bool m_isCut = false;
};

} // namespace annealscope
