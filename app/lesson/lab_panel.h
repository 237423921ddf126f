#pragma once

#include "lesson/lab.h"
#include "lesson/prose.h"
#include "lesson/spotlight.h"
#include "lesson/step_chooser.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace annealscope {

/// The lab's open task, with the student's name and written answer.
class LabPanel : public QFrame {
    Q_OBJECT

public:
    LabPanel(Lab& lab, Language language, Spotlight& spotlight, std::function<void()> handIn,
             std::function<void()> reset);

private:
    void refresh();
    /// What the hand-in still lacks.
    [[nodiscard]] QStringList shortcomings() const;

    Lab& m_lab;
    Language m_language;
    Spotlight& m_spotlight;
    StepChooser* m_tasks;
    QLineEdit* m_student = new QLineEdit;
    Prose* m_introduction = new Prose("labText", m_lab.sheet());
    Prose* m_action = new Prose("labAction", m_lab.sheet());
    Prose* m_standing = new Prose("labStanding", m_lab.sheet());
    Prose* m_question = new Prose("labQuestion", m_lab.sheet());
    Prose* m_summary = new Prose("labSummary", m_lab.sheet());
    QPlainTextEdit* m_answer = new QPlainTextEdit;
    QPushButton* m_next;
    QPushButton* m_handIn;
};

} // namespace annealscope
