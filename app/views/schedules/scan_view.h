#pragma once

#include "model/jobs/scanner.h"
#include "views/kit/number_field.h"
#include "views/kit/text_table.h"
#include "views/plots/plot.h"
#include "views/results/verdict.h"

#include <QComboBox>
#include <QPushButton>

namespace annealscope {

/// Runs one setting through a range of values, and plots the outcome with intervals.
class ScanView : public QWidget {
    Q_OBJECT

public:
    ScanView(Scanner& scanner, const Document& document);

private:
    [[nodiscard]] QString titleOf(const Parameter& setting) const;
    [[nodiscard]] NumberField* makeEnd(const char* id, const QString& name, double std::pair<double, double>::* end);
    void refreshControls();
    void refreshResults();
    [[nodiscard]] Chart successChart(bool hasGoal) const;
    [[nodiscard]] Chart feasibilityChart() const;

    Scanner& m_scanner;
    const Document& m_document;
    QComboBox* m_setting;
    NumberField* m_from;
    NumberField* m_to;
    NumberField* m_steps;
    QPushButton* m_start;
    ProgressLine* m_progress;
    TextTable* m_table;
    Plot* m_plot;
};

} // namespace annealscope
