#pragma once

#include "lesson/lesson.h"
#include "lesson/prose.h"
#include "lesson/spotlight.h"
#include "lesson/step_chooser.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace annealscope {

/// Shows the step and its present task.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    LessonPanel(Lesson& lesson, Language language, Spotlight& spotlight);

private:
    [[nodiscard]] QString textOf(const Words& words) const;
    void press();
    void refresh();
    void refreshChoices();
    void refreshFeedback();

    Lesson& m_lesson;
    Language m_language;
    Spotlight& m_spotlight;
    StepChooser* m_steps;
    Prose* m_introduction = new Prose("lessonText", m_lesson.sheet());
    QLabel* m_progress;
    Prose* m_question = new Prose("lessonQuestion", m_lesson.sheet());
    std::array<QPushButton*, Sheet::mostChoices> m_choices{};
    QGridLayout* m_choiceGrid = new QGridLayout;
    Prose* m_action = new Prose("lessonAction", m_lesson.sheet());
    Prose* m_mistake = new Prose("lessonMistake", m_lesson.sheet());
    Prose* m_feedback = new Prose("lessonFeedback", m_lesson.sheet());
    QScrollArea* m_scroller;
    QPushButton* m_back;
    QPushButton* m_forward;
};

} // namespace annealscope
