#include "lesson/lesson_panel.h"

#include "views/board/bits_view.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QScrollBar>

namespace annealscope {
namespace {

QLabel* tinted(const char* id, const QColor& colour, const Theme& theme)
{
    QLabel* text = described(richParagraph(), id, {});
    text->setStyleSheet(QStringLiteral("background: %1; border-left: 3px solid %2; padding: 5px")
                            .arg(mix(theme.surface, colour, 0.12).name(), colour.name()));
    return text;
}

} // namespace

LessonPanel::LessonPanel(Lesson& lesson)
    : m_lesson(lesson), m_steps(comboBox("lessonStep", tr("Step"), {}, [&lesson](int step) { lesson.open(step); })),
      m_introduction(richParagraph()), m_progress(label({}, Tone::Muted)), m_question(richParagraph()),
      m_choiceGrid(new QGridLayout), m_action(tinted("lessonAction", Theme::of(this).on, Theme::of(this))),
      m_feedback(tinted("lessonFeedback", Theme::of(this).success, Theme::of(this))),
      m_previous(button("previousStep", tr("Previous"), tr("The previous step (Page Up)"),
                        [&lesson] { lesson.open(lesson.stepIndex() - 1); })),
      m_next(button("nextStep", tr("Next"), tr("The next step (Page Down)"),
                    [&lesson] { lesson.open(lesson.stepIndex() + 1); })),
      m_proceed(button("proceed", tr("Continue"), {}, [this] { proceed(); }))
{
    m_steps->setFont(sized(font(), ems(this, 1.1), true));
    m_steps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_proceed->setProperty("primary", true);
    m_choiceGrid->setSpacing(3);
    for (int index = 0; index < maxChoices; ++index) {
        m_choices[index] = button("lessonChoice", {}, {}, [&lesson, index] { lesson.choose(index); });
        m_choices[index]->setCheckable(true);
        m_choices[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_choiceGrid->addWidget(m_choices[index], index, 0);
    }
    QPushButton* reset =
        button("resetStep", tr("Reset"), tr("Set this step up again."), [&lesson] { lesson.open(lesson.stepIndex()); });
    m_scroller = scrolling(
        group(column({m_introduction, m_progress, m_question, m_choiceGrid, m_action, m_feedback, spacer}, gap)));
    makeCard(this, column({m_steps, {m_scroller, 1}, m_proceed, row({m_previous, reset, m_next})}, gap));
    // Prose wants larger type than controls do, unless all type is large already.
    const int proseSize = std::max(ems(this, 1), 15);
    setFixedWidth(20 * proseSize);
    for (QLabel* text : {m_introduction, m_question, m_action, m_feedback})
        text->setFont(sized(font(), proseSize));

    // A click here leaves the keyboard where it was, as the next task may be to type on the board.
    for (QPushButton* each : findChildren<QPushButton*>())
        each->setFocusPolicy(Qt::TabFocus);
    // What is new comes last, so a panel too small for all of it shows the end.
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { m_scroller->verticalScrollBar()->setValue(most); });
    follow(this, {&lesson}, [this] { refresh(); });
}

void LessonPanel::proceed()
{
    const bool cameByKeyboard = m_proceed->hasFocus();
    m_lesson.proceed();
    if (!cameByKeyboard)
        return;
    // The button goes away, so the keyboard moves to where the next task begins.
    refresh();
    if (m_lesson.task().choices.isEmpty())
        focusBoard(*window());
    else
        m_choices.front()->setFocus(Qt::TabFocusReason);
}

void LessonPanel::refresh()
{
    QStringList titles;
    for (int index = 0; index < lessonStepCount; ++index)
        titles << QStringLiteral("%1. %2%3")
                      .arg(QString::number(index + 1), m_lesson.steps()[index].title,
                           m_lesson.isComplete(index) ? QStringLiteral(" ✓") : QString());
    setItems(m_steps, titles, m_lesson.stepIndex());
    m_previous->setEnabled(m_lesson.stepIndex() > 0);
    m_next->setEnabled(m_lesson.stepIndex() + 1 < lessonStepCount);

    const Task& task = m_lesson.task();
    const auto taskCount = static_cast<int>(m_lesson.step().tasks.size());
    const auto display = [](QLabel* target, const QString& text) {
        target->setText(text);
        target->setVisible(!text.isEmpty());
    };
    display(m_introduction, m_lesson.step().introduction);
    display(m_progress, tr("Task %1 of %2").arg(m_lesson.taskIndex() + 1).arg(taskCount));
    display(m_question, task.question.isEmpty() ? QString() : QStringLiteral("<b>%1</b>").arg(task.question));
    refreshChoices();
    display(m_action,
            !m_lesson.isTaskDone() && (task.choices.isEmpty() || m_lesson.choice()) ? task.action : QString());
    display(m_feedback, feedback());

    const bool isLastTask = m_lesson.taskIndex() + 1 == taskCount;
    m_proceed->setText(isLastTask ? tr("On to the next step") : tr("Continue"));
    m_proceed->setVisible(m_lesson.isTaskDone() && (!isLastTask || m_next->isEnabled()));
}

void LessonPanel::refreshChoices()
{
    constexpr int longestNumber = 3;
    const QStringList& choices = m_lesson.task().choices;
    const bool fitInARow =
        std::ranges::all_of(choices, [](const QString& choice) { return choice.toUtf8().size() <= longestNumber; });
    for (int index = 0; index < maxChoices; ++index) {
        QPushButton* choice = m_choices[index];
        const bool isRight = m_lesson.isTaskDone() && m_lesson.rightChoice() == index;
        m_choiceGrid->removeWidget(choice);
        m_choiceGrid->addWidget(choice, fitInARow ? 0 : index, fitInARow ? index : 0);
        choice->setText((isRight ? QStringLiteral("✓ ") : QString()) + choices.value(index));
        choice->setChecked(m_lesson.choice() == index);
        choice->setVisible(index < choices.size());
    }
}

QString LessonPanel::feedback() const
{
    if (!m_lesson.isTaskDone()) {
        if (!m_lesson.choice() || !m_lesson.task().action.isEmpty())
            return {};
        return m_lesson.rightChoice() ? tr("Not quite. What is the most that these samples make certain?")
                                      : tr("Waiting for all the reads…");
    }
    QString text = m_lesson.explanation();
    if (m_lesson.choice())
        text =
            (m_lesson.choice() == m_lesson.rightChoice() ? tr("Right.") : tr("Not what you expected.")) + u' ' + text;
    if (m_lesson.stepIndex() + 1 == lessonStepCount && m_lesson.taskIndex() + 1 == std::ssize(m_lesson.step().tasks))
        text += QStringLiteral("<p>") + tr("That is the chapter. Press Lesson again to go back to your own work.");
    return text;
}

} // namespace annealscope
