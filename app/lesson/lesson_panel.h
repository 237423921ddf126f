#pragma once

#include "lesson/lesson.h"

#include <QComboBox>
#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace annealscope {

/// Shows the step and its present task.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(Lesson& lesson);

private:
    static constexpr int maxChoices = 5;

    void proceed();
    void refresh();
    void refreshChoices();
    [[nodiscard]] QString feedback() const;

    Lesson& m_lesson;
    QComboBox* m_steps;
    QLabel* m_introduction;
    QLabel* m_progress;
    QLabel* m_question;
    std::array<QPushButton*, maxChoices> m_choices{};
    QGridLayout* m_choiceGrid;
    QLabel* m_action;
    QLabel* m_feedback;
    QScrollArea* m_scroller;
    QPushButton* m_previous;
    QPushButton* m_next;
    QPushButton* m_proceed;
};

} // namespace annealscope
