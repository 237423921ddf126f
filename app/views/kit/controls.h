#pragma once

#include "views/kit/follow.h"
#include "views/kit/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include <functional>

// Standard widgets, set up in one line. An `id` is the object's name, which tests go by.
// Callbacks follow what the user does, never what the program sets.
namespace annealscope {

/// Shows markup as the characters it is, and wraps.
[[nodiscard]] QString plainTip(const QString& text);
/// Japanese has no spaces, so a line may break inside any word. This ties each phrase together, in markup too.
[[nodiscard]] QString withWholeWords(const QString& text);
inline constexpr const char* glossaryScheme = "glossary";
/// An address that opens the glossary at the row whose English terms include this one.
[[nodiscard]] QString glossaryLink(const char* term);
/// For buttons and menus, which would take an ampersand for a mnemonic.
[[nodiscard]] QString literalText(QString text);

/// The action's text without its mnemonic, which Japanese puts in brackets at the end.
[[nodiscard]] QString nameOf(const QAction& action);

/// Names the widget for tests and for screen readers.
template <class Widget>
Widget* described(Widget* widget, const char* id, const QString& name, const QString& tip = {})
{
    widget->setObjectName(QLatin1String(id));
    widget->setAccessibleName(name);
    widget->setToolTip(plainTip(tip));
    return widget;
}

/// Lists the widget among those that can be exported as a picture.
void markAsPicture(QWidget* widget, const QString& name);
[[nodiscard]] bool isPicture(const QWidget* widget);

void setTone(QLabel* text, Tone tone);
/// The button that stands out, as the next thing to press.
void setPrimary(QWidget* button, bool isPrimary);
[[nodiscard]] QLabel* label(const QString& text, Tone tone = Tone::Plain);
[[nodiscard]] QLabel* paragraph(const QString& text = {}, Tone tone = Tone::Plain);
[[nodiscard]] QLabel* heading(const QString& text, double scale = 1);
/// For the program's own markup, never for a user's text.
[[nodiscard]] QLabel* richParagraph(const QString& html = {});

[[nodiscard]] QPushButton* button(const char* id, const QString& text, const QString& tip, std::function<void()> press);
/// Adds the action's keys to its tooltip, so an action has one such button. With an icon it shows no text.
[[nodiscard]] QToolButton* button(QAction* action);
/// It switches the member, and is down while that is true.
template <class Value>
[[nodiscard]] QPushButton* toggleButton(const char* id, const QString& text, const QString& tip, Shared<Value>& shared,
                                        bool Value::* member)
{
    QPushButton* made = button(id, text, tip, [&shared, member] { shared.set(member, !((*shared).*member)); });
    made->setCheckable(true);
    follow(made, {&shared}, [made, &shared, member] { made->setChecked((*shared).*member); });
    return made;
}
/// `fill` is called each time the menu opens.
[[nodiscard]] QPushButton* menuButton(const char* id, const QString& text, const QString& tip,
                                      std::function<void(QMenu&)> fill);
void fillOnShow(QMenu* menu, std::function<void(QMenu&)> fill);
QAction* addEntry(QMenu& menu, const QString& id, const QString& text, std::function<void()> choose);
[[nodiscard]] QCheckBox* checkBox(const char* id, const QString& text, const QString& tip,
                                  std::function<void(bool)> toggle);
/// A click anywhere on it moves it there, as in a media player.
[[nodiscard]] QSlider* slider(const char* id, const QString& name, std::function<void(int)> move);
[[nodiscard]] QComboBox* comboBox(const char* id, const QString& name, const QStringList& items,
                                  std::function<void(int)> choose);
void setItems(QComboBox* combo, const QStringList& items, int current);

} // namespace annealscope
