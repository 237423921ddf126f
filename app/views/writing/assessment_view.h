#pragma once

#include "io/sheets/assessment.h"
#include "views/kit/caption.h"

namespace annealscope {

class BitsView;

/// The verdict on a model, and the sentences that back it.
class AssessmentSummary : public QWidget {
    Q_OBJECT

public:
    /// The button, if there is one, stands beside the verdict.
    explicit AssessmentSummary(QWidget* button = nullptr);

    /// One that is not current is dimmed. With none it says only `otherwise`.
    void setAssessment(const Assessment* assessment, bool isCurrent, const QString& otherwise = {});

private:
    Caption* m_headline;
    Caption* m_explanation;
};

/// A counterexample on the problem's own picture, beside a right answer, each with what the model makes of it.
class CounterexampleView : public QWidget {
    Q_OBJECT

public:
    CounterexampleView();

    [[nodiscard]] static bool canShow(const Assessment* assessment);
    void setAssessment(const Assessment& assessment);

private:
    struct Side {
        QWidget* box;
        Caption* title;
        BitsView* picture;
        Caption* figures;
    };

    [[nodiscard]] static Side makeSide(const char* id, const QString& name);
    static void fill(const Side& side, const Assessment& assessment,
                     const std::optional<Verification::Witness>& witness, const QString& title, Tone tone);

    Side m_counterexample;
    Side m_rightAnswer;
    Caption* m_data = new Caption("otherData", 1, 0.9);
};

} // namespace annealscope
