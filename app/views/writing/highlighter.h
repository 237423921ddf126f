#pragma once

#include "views/kit/theme.h"

#include <QSyntaxHighlighter>

namespace annealscope {

/// Sets MathProg's keywords, numbers and comments apart.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    Highlighter(QTextDocument* text, Theme theme) : QSyntaxHighlighter(text), m_theme(std::move(theme)) {}

    [[nodiscard]] static const QStringList& keywords();

protected:
    void highlightBlock(const QString& line) override;

private:
    Theme m_theme;
};

} // namespace annealscope
