#include "lesson/lesson_panel.h"

#include "lesson/observation.h"
#include "views/board/bits_view.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QScrollBar>

namespace annealscope {

LessonPanel::LessonPanel(Lesson& lesson, Language language, Spotlight& spotlight)
    : m_lesson(lesson), m_language(language), m_spotlight(spotlight),
      m_steps(new StepChooser("lessonStep", tr("Step"), [&lesson](int step) { lesson.open(step); })),
      m_progress(label({}, Tone::Muted)),
      m_scroller(scrolling(group(column(
          {m_introduction, m_progress, m_question, m_choiceGrid, m_action, m_mistake, m_feedback, spacer}, gap)))),
      m_back(button("lessonBack", tr("Back"), tr("Start this task again, or go to the one before (Page Up)"),
                    [&lesson] { lesson.back(); })),
      m_forward(button("proceed", {}, tr("Have the task done for you, or go on once it is done (Page Down)"),
                       [this] { press(); }))
{
    m_choiceGrid->setSpacing(3);
    for (int index = 0; index < Sheet::mostChoices; ++index) {
        m_choices[index] = button("lessonChoice", {}, {}, [&lesson, index] { lesson.choose(index); });
        m_choices[index]->setCheckable(true);
        m_choices[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_choiceGrid->addWidget(m_choices[index], index, 0);
    }
    makeCard(this, column({m_steps, {m_scroller, 1}, row({m_back, {m_forward, 1}})}, gap));
    if (!isNarrow())
        setFixedWidth(20 * Prose::pixels(this));

    // A click here leaves the keyboard where it was, as the next task may be to type on the board.
    for (QPushButton* each : findChildren<QPushButton*>())
        each->setFocusPolicy(Qt::TabFocus);
    // What is new comes last, so a panel too small for all of it shows the end, unless the step has just begun.
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int most) {
        const bool isFresh = m_lesson.progress().task == 0 && m_lesson.awaitsChoice();
        m_scroller->verticalScrollBar()->setValue(isFresh ? 0 : most);
    });
    follow(this, {&lesson}, [this] { refresh(); });
    follow(this, {&lesson, &lesson.workspace}, [this] { refreshFeedback(); });
}

QString LessonPanel::textOf(const Words& words) const
{
    return withFigures(words.in(m_language), m_lesson.workspace);
}

void LessonPanel::press()
{
    const bool movesOnByKeyboard = m_forward->hasFocus() && m_lesson.isTaskDone();
    m_lesson.forward();
    if (!movesOnByKeyboard)
        return;
    refresh();
    if (!m_lesson.task().choices.empty())
        m_choices.front()->setFocus(Qt::TabFocusReason);
    else if (m_lesson.task().spotlights.contains(u"board"))
        focusBoard(*window());
}

void LessonPanel::refresh()
{
    const Lesson::Progress& progress = m_lesson.progress();
    QStringList titles;
    for (int index = 0; index < m_lesson.stepCount(); ++index)
        titles << QStringLiteral("%1. %2%3")
                      .arg(QString::number(index + 1),
                           withoutMarkup(m_lesson.sheet().steps[index].title.in(m_language)),
                           progress.completedSteps.contains(index) ? QStringLiteral(" ✓") : QString());
    m_steps->setSteps(titles, progress.step);

    const Task& task = m_lesson.task();
    const bool isToBeDone = !m_lesson.isTaskDone() && !m_lesson.awaitsChoice();
    m_introduction->say(textOf(m_lesson.step().introduction));
    m_progress->setText(tr("Task %1 of %2").arg(progress.task + 1).arg(m_lesson.step().tasks.size()));
    m_question->say(task.question.isEmpty() ? QString() : QStringLiteral("<b>%1</b>").arg(textOf(task.question)));
    refreshChoices();
    m_action->say(isToBeDone ? textOf(task.action) : QString(), Theme::of(this).attention);
    m_spotlight.shineOn(isToBeDone ? task.spotlights : QStringList());

    const bool isOver = m_lesson.isTaskDone() && m_lesson.isAtLastTask() && progress.step + 1 == m_lesson.stepCount();
    m_forward->setText(!m_lesson.isTaskDone()    ? tr("Show me")
                       : m_lesson.isAtLastTask() ? tr("On to the next step")
                                                 : tr("Continue"));
    m_forward->setVisible(!isOver);
    setPrimary(m_forward, m_lesson.isTaskDone());
}

void LessonPanel::refreshChoices()
{
    constexpr int longestNumber = 3;
    QStringList choices;
    for (const Option& option : m_lesson.task().choices)
        choices << withoutMarkup(textOf(option.text));
    const bool fitInARow =
        std::ranges::all_of(choices, [](const QString& choice) { return choice.toUtf8().size() <= longestNumber; });
    for (int index = 0; index < Sheet::mostChoices; ++index) {
        QPushButton* choice = m_choices[index];
        const bool isRight = m_lesson.isTaskDone() && m_lesson.rightChoice() == index;
        m_choiceGrid->removeWidget(choice);
        m_choiceGrid->addWidget(choice, fitInARow ? 0 : index, fitInARow ? index : 0);
        choice->setText((isRight ? QStringLiteral("✓ ") : QString()) + literalText(choices.value(index)));
        choice->setChecked(m_lesson.choice() == index);
        choice->setVisible(index < choices.size());
    }
}

void LessonPanel::refreshFeedback()
{
    const Theme theme = Theme::of(this);
    const Task& task = m_lesson.task();
    const std::optional<int> choice = m_lesson.choice();
    const bool isJudged = choice && (m_lesson.rightChoice() || m_lesson.isTaskDone());
    const bool isWrong = isJudged && choice != m_lesson.rightChoice();
    m_mistake->say(isWrong ? (task.action.isEmpty() ? tr("Not quite.") : tr("Not what you expected.")) + u' '
                                 + textOf(task.choices[*choice].reason)
                           : QString(),
                   theme.broken);

    if (m_lesson.isTaskDone()) {
        QString text = (isJudged && !isWrong ? tr("Right.") + u' ' : QString()) + m_lesson.explanation().in(m_language);
        if (m_lesson.isAtLastTask() && m_lesson.progress().step + 1 == m_lesson.stepCount())
            text += QStringLiteral("<p>") + tr("That is the end. Press Lesson again to go back to your own work.");
        m_feedback->say(text, theme.success);
    } else if (m_lesson.awaitsChoice() || m_lesson.isActing() || isWrong) {
        m_feedback->say({});
    } else {
        m_feedback->say(task.action.isEmpty() ? tr("Waiting for all the reads…")
                                              : hintFor(task, m_lesson.workspace, m_language),
                        theme.muted);
    }
}

} // namespace annealscope
