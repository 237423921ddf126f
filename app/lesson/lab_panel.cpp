#include "lesson/lab_panel.h"

#include "lesson/observation.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

LabPanel::LabPanel(Lab& lab, Language language, Spotlight& spotlight, std::function<void()> handIn,
                   std::function<void()> reset)
    : m_lab(lab), m_language(language), m_spotlight(spotlight),
      m_tasks(new StepChooser("labTask", tr("Task"), [&lab](int task) { lab.open(task); })),
      m_next(button("nextTask", tr("Next task"), tr("Each task keeps its own experiment."),
                    [&lab] { lab.open(lab.work().open + 1); })),
      m_handIn(button("handIn", tr("Save the hand-in"),
                      tr("One file, with your name, every task's experiment and your answers."), std::move(handIn)))
{
    described(m_student, "student", tr("Your name"))->setPlaceholderText(tr("Your name"));
    m_student->setMaxLength(200);
    described(m_answer, "answer", tr("Your answer"))->setPlaceholderText(tr("Your answer"));
    m_answer->setTabChangesFocus(true);
    m_answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_answer->setMinimumHeight(ems(this, 5));
    setPrimary(m_handIn, true);
    QPushButton* again = button("resetTask", tr("Start again"),
                                tr("Set this task up again. Your written answer stays."), std::move(reset));
    // The answer is in a group of its own, or the scroll area would leave its least height out of account.
    makeCard(this, column({m_tasks,
                           {scrolling(group(column({m_introduction,
                                                    m_action,
                                                    m_standing,
                                                    m_question,
                                                    {group(column({m_answer})), 100},
                                                    m_summary,
                                                    spacer},
                                                   gap))),
                            1},
                           m_student,
                           row({again, {m_next, 1}, {m_handIn, 1}})},
                          gap));
    if (!isNarrow())
        setFixedWidth(20 * Prose::pixels(this));

    connect(m_student, &QLineEdit::textEdited, &lab, &Lab::setStudent);
    connect(m_answer, &QPlainTextEdit::textChanged, this, [this] { m_lab.setAnswer(m_answer->toPlainText()); });
    follow(this, {&lab}, [this] { refresh(); });
}

QStringList LabPanel::shortcomings() const
{
    QStringList unmet;
    QStringList unanswered;
    for (int index = 0; const Task& task : m_lab.sheet().steps.front().tasks) {
        if (!task.question.isEmpty() && m_lab.work().tasks[index].answer.trimmed().isEmpty())
            unanswered << task.id;
        if (!m_lab.isMet(index++))
            unmet << task.id;
    }
    QStringList lines;
    if (!unmet.isEmpty())
        lines << tr("Not met: %1").arg(unmet.join(u", "));
    if (!unanswered.isEmpty())
        lines << tr("No written answer: %1").arg(unanswered.join(u", "));
    if (m_lab.workspace().document.isModified())
        lines << tr("Not saved yet.");
    return lines;
}

void LabPanel::refresh()
{
    if (!m_lab.isOpen())
        return; // it is about to be hidden
    const Step& sheet = m_lab.sheet().steps.front();
    const LabWork& work = m_lab.work();
    QStringList titles;
    for (int index = 0; const Task& each : sheet.tasks)
        titles << QStringLiteral("%1%2. %3")
                      .arg(m_lab.isMet(index++) ? QStringLiteral("✓ ") : QString(), each.id,
                           withoutMarkup(each.title.in(m_language)));
    m_tasks->setSteps(titles, work.open);

    const Theme theme = Theme::of(this);
    const Task& task = m_lab.task();
    const auto textOf = [this](const Words& words) { return withFigures(words.in(m_language), m_lab.workspace()); };
    const bool isMet = m_lab.isMet(work.open);
    const QString hint = isMet || m_lab.isActing() ? QString() : hintFor(task, m_lab.workspace(), m_language);
    m_introduction->say(work.open == 0 ? textOf(sheet.introduction) : QString());
    m_action->say(textOf(task.action), isMet ? QColor() : theme.attention);
    m_standing->say(isMet && task.exercise && !task.exercise->data.empty() && m_lab.sheet().lacksMarkingData
                        ? tr("✓ This task is met. Marking may also try data that you do not have.")
                    : isMet          ? tr("✓ This task is met.")
                    : hint.isEmpty() ? tr("Not met yet.")
                                     : hint,
                    isMet ? theme.success : theme.muted);
    m_question->say(task.question.isEmpty() ? QString() : QStringLiteral("<b>%1</b>").arg(textOf(task.question)));
    m_spotlight.shineOn(isMet ? QStringList() : task.spotlights);

    m_answer->parentWidget()->setVisible(!task.question.isEmpty());
    if (const QSignalBlocker quiet(m_answer); m_answer->toPlainText() != work.tasks[work.open].answer)
        m_answer->setPlainText(work.tasks[work.open].answer);
    if (m_student->text() != work.student)
        m_student->setText(work.student);
    const bool isLast = work.open + 1 == std::ssize(work.tasks);
    const QStringList lacking = isLast ? shortcomings() : QStringList();
    m_summary->say(!isLast             ? QString()
                   : lacking.isEmpty() ? tr("All is done and saved. Hand the file in.")
                                       : lacking.join(QStringLiteral("<br>")),
                   lacking.isEmpty() ? theme.success : theme.attention);
    m_standing->setVisible(!(isLast && isMet)); // or it would seem that nothing is left to do
    m_next->setVisible(!isLast);
    m_handIn->setVisible(isLast);
    setPrimary(m_next, isMet);
}

} // namespace annealscope
