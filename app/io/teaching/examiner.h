#pragma once

#include "io/setup/experiment.h"
#include "io/sheets/assessment.h"
#include "io/sheets/sheet.h"

namespace annealscope {

/// Holds models against one reference, or against an exercise's reference under each of its sets of data. It is
/// immutable, so threads share it.
class Examiner {
public:
    /// What an exercise gets for each set of data, in the window and in marking alike.
    static constexpr double secondsForExercise = 5;

    Examiner(const SharedDomain& reference, const std::stop_token& stop);
    /// Throws FileError, with the sheet's line, if the reference cannot be read.
    Examiner(std::shared_ptr<const Exercise> exercise, const std::stop_token& stop);

    /// Of the text in the editor, if that is not yet the setup's problem. It stops at the first set of data that the
    /// model does not pass. Throws if it is stopped.
    [[nodiscard]] Assessment assess(const Setup& setup, double seconds, const std::stop_token& stop) const;
    [[nodiscard]] const Domain& firstReference() const { return m_references.front()->domain(); }

private:
    [[nodiscard]] Assessment assessOn(int dataSet, const SharedDomain& model, double seconds,
                                      const std::stop_token& stop) const;

    std::shared_ptr<const Exercise> m_exercise = std::make_shared<const Exercise>();
    std::vector<std::shared_ptr<const Problem>> m_references; ///< One for each set of data, and at least one.
};

/// The one problem that the text holds, in any format. Throws FileError.
[[nodiscard]] SharedDomain problemInText(const QString& text, const std::stop_token& stop = {});

/// Throws FileError, with the line, if a reference cannot be read, a model answer is wrong, or a condition names a rule
/// that the reference lacks.
void checkExercises(const Sheet& sheet, const std::stop_token& stop);

} // namespace annealscope
