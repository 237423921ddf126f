#pragma once

#include "io/teaching/marks.h"
#include "lesson/prose.h"
#include "model/state/observable.h"
#include "views/kit/text_table.h"
#include "views/writing/assessment_view.h"

#include <QPlainTextEdit>

namespace annealscope {

/// The marks that were last made, and the cell of them that is open.
struct MarksInView {
    std::shared_ptr<const ClassMarks> marks{};
    bool isShown = false;
    int handIn = 0;
    int task = 0;

    bool operator==(const MarksInView&) const = default;
};

/// A class by its tasks, with its commonest mistakes, beside one student's work on one task.
class MarksPage : public QWidget {
    Q_OBJECT

public:
    /// It is for the marks that are in view now. Others get a new one.
    MarksPage(Shared<MarksInView>& view, Language language, std::function<void()> saveCsv);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] static QString noteOn(const HandInMarks& handIn);
    [[nodiscard]] QWidget* makeTable();
    [[nodiscard]] QWidget* makeMistakes();
    [[nodiscard]] QWidget* makeWork();
    void open(int handIn, int task);

    Shared<MarksInView>& m_view;
    std::shared_ptr<const ClassMarks> m_marks;
    Language m_language;
};

} // namespace annealscope
