#include "views/kit/theme.h"

#include "views/kit/layout.h"

#include <QApplication>
#include <QFontInfo>
#include <QStyle>
#include <QToolTip>
#include <QWidget>

namespace annealscope {
namespace {

constexpr double ordinaryFontPixels = 13;

Theme coloursOf(bool dark)
{
    if (dark) {
        return {0x16191e, 0x20242b, 0x2c313a, 0x3d444f, 0xe8ebf0, 0xa0a9b6,
                0x313c4b, 0x56b4e9, 0xff8a4c, 0x35cf9f, 0xf0b53c, 0xe08fc0};
    }
    return {0xf1f3f6, 0xffffff, 0xe9ebef, 0xd0d5dd, 0x1b2029, 0x596373,
            0xe1ebf5, 0x0069a8, 0xc94f00, 0x007d5b, 0xe69f00, 0xb0478a};
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mix(theme.window, theme.muted, 0.6));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.on);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::Link, theme.on);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QString sheet = QStringLiteral(R"(
        QFrame[card="true"] { background: $surface; border: 1px solid $line; border-radius: 6px; }
        QPushButton, $tool { background: $surface; border: 1px solid $line; border-radius: 5px; padding: $touch 9px; outline: 0; }
        QPushButton:hover, $tool:hover { background: $tint; }
        QPushButton:pressed, QPushButton:checked, $tool:pressed, $tool:checked { background: $tint; border-color: $on; color: $on; }
        QPushButton:focus, $tool:focus { border-color: $ink; }
        QPushButton:disabled, $tool:disabled { background: transparent; color: $faint; border-color: $line; }
        $tool { padding: $snug 6px; }
        QPushButton[menu="true"] { padding-right: 20px; }
        QPushButton::menu-indicator { subcontrol-position: right center; right: 5px; }
        QPushButton[primary="true"], $tool[primary="true"] { background: $on; border-color: $on; color: $surface; font-weight: bold; }
        QPushButton[primary="true"]:focus, $tool[primary="true"]:focus { border-color: $ink; }
        QFrame[segments="true"] { background: $track; border-radius: 6px; }
        QFrame[segments="true"] QPushButton { background: transparent; border-color: transparent; padding: $tab 8px; }
        QFrame[segments="true"] QPushButton:hover { color: $on; }
        QFrame[segments="true"] QPushButton:checked { background: $surface; border-color: $on; color: $on; }
        QFrame[segments="true"] QPushButton:focus { border-color: $ink; }
        QLineEdit { background: $surface; border: 1px solid $line; border-radius: 4px; padding: 2px 3px; }
        QLineEdit:focus { border-color: $on; }
        QLineEdit:disabled { background: transparent; }
        QLineEdit[refused="true"] { border-color: $broken; color: $broken; }
        QLabel#callout { background: $broken; color: $surface; border-radius: 4px; padding: 5px 8px; }
        QHeaderView::section { background: $surface; color: $muted; border: 0; border-bottom: 1px solid $line; padding: 2px 5px; }
        QTableView { border: 0; selection-background-color: $tint; selection-color: $ink; }
        QTableView::item { padding: 0 4px; border: 0; }
        QTableView::item:selected { background: $tint; border: 0; }
        QCheckBox::indicator:unchecked { background: $surface; border: 1px solid $muted; border-radius: 2px; }
        QRadioButton::indicator { width: 10px; height: 10px; background: $surface; border: 2px solid $muted; border-radius: 7px; }
        QRadioButton::indicator:checked { background: $on; border-color: $on; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QProgressBar { background: $track; border: 0; border-radius: 2px; }
        QProgressBar::chunk { background: $on; border-radius: 2px; }
    )");
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"$surface", theme.surface},
                                                                        {"$line", theme.line},
                                                                        {"$on", theme.on},
                                                                        {"$ink", theme.ink},
                                                                        {"$muted", theme.muted},
                                                                        {"$broken", theme.broken},
                                                                        {"$tint", mix(theme.surface, theme.on, 0.14)},
                                                                        {"$faint", mix(theme.window, theme.muted, 0.6)},
                                                                        {"$track", mix(theme.window, theme.line, 0.5)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    // A narrow window is mostly worked by a finger.
    for (const auto& [name, pixels] : {std::pair{"$touch", 3}, {"$snug", 2}, {"$tab", 1}})
        sheet.replace(QLatin1String(name), QStringLiteral("%1px").arg(pixels + (isNarrow() ? 4 : 0)));
    return sheet.replace(QLatin1String("$tool"), QLatin1String("QToolButton[action=\"true\"]"));
}

} // namespace

Theme Theme::of(const QWidget* widget)
{
    Theme theme = coloursOf(QApplication::palette().window().color().lightness() < 128);
    theme.font = widget->font();
    theme.scale = std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / ordinaryFontPixels);
    return theme;
}

QColor Theme::colour(Tone tone) const
{
    return std::array{ink, muted, success, broken, on}[static_cast<std::size_t>(tone)];
}

QColor Theme::series(int index) const
{
    const std::array colours{on, difference, ink, mix(on, success, 0.5), muted, mix(difference, ink, 0.5)};
    return colours[index % colours.size()];
}

QColor Theme::inkOn(const QColor& fill) const
{
    const auto contrast = [&](const QColor& text) { return std::abs(qGray(text.rgb()) - qGray(fill.rgb())); };
    return contrast(ink) >= contrast(surface) ? ink : surface;
}

void applyTheme(bool dark, const QFont& font)
{
    const Theme theme = coloursOf(dark);
    const QString sheet = styleSheetOf(theme);
    if (qApp->styleSheet() == sheet && QApplication::font() == font)
        return;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    QApplication::setFont(font);
    QToolTip::setFont(font);
    qApp->setStyleSheet(sheet);
    QApplication::setFont(font); // again, as a new style brings back the system's fonts for menus and tables
}

QRgb mixed(QRgb from, QRgb to, double share)
{
    const auto between = [share](int first, int second) { return qRound(first + share * (second - first)); };
    return qRgb(between(qRed(from), qRed(to)), between(qGreen(from), qGreen(to)), between(qBlue(from), qBlue(to)));
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    return mixed(from.rgb(), to.rgb(), share);
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont monospaced(QFont font)
{
    font.setFamilies({"monospace", "Consolas", "Menlo", "DejaVu Sans Mono", "Noto Sans CJK JP"});
    font.setStyleHint(QFont::TypeWriter);
    return font;
}

QFont sized(QFont font, double pixels, bool bold)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

} // namespace annealscope
