#pragma once

#include "io/reports/report.h"
#include "io/sheets/assessment.h"

#include <QCoreApplication>

namespace annealscope {

/// An assessment in plain, translated words.
class AssessmentText {
    Q_DECLARE_TR_FUNCTIONS(AssessmentText)

public:
    /// A few words, which are the same for all who make that mistake.
    [[nodiscard]] static QString headline(const Assessment& assessment);
    [[nodiscard]] static QString explanation(const Assessment& assessment);

private:
    [[nodiscard]] static QString finding(const Assessment& assessment);
    [[nodiscard]] static QString brokenRule(const Assessment& assessment);
    [[nodiscard]] static QString energies(const Verification& verification);
};

/// What `verify` prints.
[[nodiscard]] Report reportOf(const Assessment& assessment);

} // namespace annealscope
