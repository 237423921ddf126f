#include "lesson/lesson.h"

namespace annealscope {

Lesson::Lesson()
{
    retranslate();
    // An operation changes several parts in turn, and is judged only once it is whole.
    m_checkSoon.setSingleShot(true);
    connect(&m_checkSoon, &QTimer::timeout, this, &Lesson::check);
    connect(&workspace, &Observable::changed, &m_checkSoon, qOverload<>(&QTimer::start));
}

void Lesson::retranslate()
{
    m_steps = modelSteps();
    std::ranges::move(samplingSteps(), std::back_inserter(m_steps));
}

QString Lesson::explanation() const
{
    QString text = task().explanation;
    for (const QString& figure : *m_figures)
        text = text.arg(QStringLiteral("<b>%1</b>").arg(figure.toHtmlEscaped()));
    return text;
}

void Lesson::open(int index)
{
    m_step = std::clamp(index, 0, lessonStepCount - 1);
    step().setUp(workspace);
    begin(0);
}

void Lesson::begin(int index)
{
    m_task = index;
    m_choice.reset();
    m_rightChoice.reset();
    m_figures.reset();
    if (task().setUp)
        task().setUp(workspace);
    m_checkSoon.start();
    emit changed();
}

void Lesson::choose(int choice)
{
    if (isTaskDone())
        return;
    m_choice = choice;
    check();
    emit changed();
}

void Lesson::proceed()
{
    if (!isTaskDone())
        return;
    if (m_task + 1 < std::ssize(step().tasks))
        begin(m_task + 1);
    else if (m_step + 1 < lessonStepCount)
        open(m_step + 1);
}

void Lesson::check()
{
    if (isTaskDone() || (!task().choices.isEmpty() && !m_choice))
        return;
    Figures figures = task().observe(workspace);
    if (!figures)
        return;
    if (task().answer)
        m_rightChoice = task().answer(workspace);
    const bool isQuiz = task().action.isEmpty();
    if (!isQuiz || m_choice == m_rightChoice) {
        m_figures = std::move(figures);
        if (m_task + 1 == std::ssize(step().tasks))
            m_completed.set(m_step);
    }
    emit changed();
}

} // namespace annealscope
