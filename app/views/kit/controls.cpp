#include "views/kit/controls.h"

#include "views/kit/layout.h"

#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyle>
#include <QTextDocument>

namespace annealscope {

namespace {

class JumpingStyle : public QProxyStyle {
public:
    explicit JumpingStyle(QObject* parent) : QProxyStyle(QStringLiteral("Fusion")) { setParent(parent); }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

QString plainTip(const QString& text)
{
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withWholeWords(const QString& text)
{
    if (std::ranges::none_of(text, [](QChar each) { return each >= u'々'; }))
        return text;
    // A phrase ends at punctuation, or where a particle or an inflection is followed by the next word's first letter.
    static const QRegularExpression insidePhrase(
        QStringList{"(?<=[一-龠々0-9])(?=[一-龠々])", "(?<=[ァ-ヶー0-9])(?=[ァ-ヶー])",
                    "(?<=[一-龠々ァ-ヶー0-9%>」）ぁ-ん])(?<!を)(?=[ぁ-ん])",
                    "(?<=[ぁ-ん])(?<![のはがをにでともへやてらばるたなくい])(?=[一-龠ァ-ヶ])"}
            .join(u'|'));
    // A number or a symbol belongs with the counter or the particle after it.
    static const QRegularExpression beforeCounter(QStringLiteral("(?<=[0-9A-Za-zβτ>]) (?=[一-龠ぁ-んァ-ヶ])"));
    return QString(text)
        .replace(QStringLiteral(" = "), QStringLiteral("\u00a0=\u00a0"))
        .replace(beforeCounter, QChar(QChar::Nbsp))
        .replace(insidePhrase, QStringLiteral("\u2060"));
}

QString glossaryLink(const char* term)
{
    return QLatin1String(glossaryScheme) + u':' + QString::fromUtf8(term);
}

QString literalText(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QString nameOf(const QAction& action)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\([A-Z]\)|…)"));
    return action.iconText().remove(mnemonic);
}

void markAsPicture(QWidget* widget, const QString& name)
{
    widget->setProperty("picture", true);
    widget->setAccessibleName(name);
}

bool isPicture(const QWidget* widget)
{
    return widget->property("picture").toBool();
}

void setPrimary(QWidget* button, bool isPrimary)
{
    if (button->property("primary").toBool() == isPrimary)
        return;
    button->setProperty("primary", isPrimary);
    button->style()->unpolish(button);
    button->style()->polish(button);
}

void setTone(QLabel* text, Tone tone)
{
    QPalette palette = text->palette();
    palette.setColor(QPalette::WindowText, Theme::of(text).colour(tone));
    text->setPalette(palette);
}

QLabel* label(const QString& text, Tone tone)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setTone(made, tone);
    return made;
}

QLabel* paragraph(const QString& text, Tone tone)
{
    QLabel* made = label(text, tone);
    made->setWordWrap(true);
    return made;
}

QLabel* heading(const QString& text, double scale)
{
    QLabel* made = label(text);
    made->setFont(sized(made->font(), ems(made, scale), true));
    return made;
}

QLabel* richParagraph(const QString& html)
{
    QLabel* made = paragraph(html);
    made->setTextFormat(Qt::RichText);
    return made;
}

QPushButton* button(const char* id, const QString& text, const QString& tip, std::function<void()> press)
{
    auto* made = described(new QPushButton(text), id, {}, tip);
    made->setAutoDefault(true); // so that Enter presses it too
    QObject::connect(made, &QPushButton::clicked, made, std::move(press));
    return made;
}

QToolButton* button(QAction* action)
{
    auto* made = described(new QToolButton, "", nameOf(*action));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setIconText(nameOf(*action));
    action->setToolTip(
        plainTip(keys.isEmpty() ? action->toolTip() : QStringLiteral("%1 (%2)").arg(action->toolTip(), keys)));
    made->setDefaultAction(action);
    made->setObjectName(action->objectName());
    made->setProperty("action", true);
    made->setIconSize(QSize(1, 1) * ems(made, 1.25));
    made->setFocusPolicy(Qt::StrongFocus);
    return made;
}

QPushButton* menuButton(const char* id, const QString& text, const QString& tip, std::function<void(QMenu&)> fill)
{
    auto* made = described(new QPushButton(text), id, {}, tip);
    made->setProperty("menu", true);
    made->setMenu(new QMenu(made));
    fillOnShow(made->menu(), std::move(fill));
    // Left to itself, the button would show the menu in an event loop of its own.
    QObject::disconnect(made, &QPushButton::pressed, made, nullptr);
    QObject::connect(made, &QPushButton::pressed, made,
                     [made] { made->menu()->popup(made->mapToGlobal(QPoint(0, made->height()))); });
    QObject::connect(made->menu(), &QMenu::aboutToHide, made, [made] { made->setDown(false); });
    return made;
}

void fillOnShow(QMenu* menu, std::function<void(QMenu&)> fill)
{
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
}

QAction* addEntry(QMenu& menu, const QString& id, const QString& text, std::function<void()> choose)
{
    QAction* action = menu.addAction(literalText(text), &menu, std::move(choose));
    action->setObjectName(id);
    return action;
}

QCheckBox* checkBox(const char* id, const QString& text, const QString& tip, std::function<void(bool)> toggle)
{
    auto* made = described(new QCheckBox(text), id, {}, tip);
    QObject::connect(made, &QCheckBox::clicked, made, std::move(toggle));
    return made;
}

QSlider* slider(const char* id, const QString& name, std::function<void(int)> move)
{
    auto* made = described(new QSlider(Qt::Horizontal), id, name, name);
    made->setStyle(new JumpingStyle(made));
    QObject::connect(made, &QSlider::actionTriggered, made,
                     [made, move = std::move(move)] { move(made->sliderPosition()); });
    return made;
}

QComboBox* comboBox(const char* id, const QString& name, const QStringList& items, std::function<void(int)> choose)
{
    auto* made = described(new QComboBox, id, name, name);
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    made->addItems(items);
    QObject::connect(made, &QComboBox::activated, made, std::move(choose));
    return made;
}

void setItems(QComboBox* combo, const QStringList& items, int current)
{
    QStringList present;
    for (int index = 0; index < combo->count(); ++index)
        present << combo->itemText(index);
    if (present != items) {
        combo->clear();
        combo->addItems(items);
    }
    combo->setCurrentIndex(current);
}

} // namespace annealscope
