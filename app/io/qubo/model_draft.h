#pragma once

#include "io/qubo/remarks.h"
#include "io/reading/input.h"
#include "io/reading/table.h"

namespace annealscope {

/// What every reader of a QUBO fills in. It keeps the limits, and applies the remarks and the options.
class ModelDraft {
public:
    ModelDraft(const ReadOptions& options, Remarks::Scope scope) : remarks(scope), m_options(options) {}

    /// A table whose comments and titles go to the remarks. It must not outlive the draft.
    [[nodiscard]] Table table(const Head& head, Table::Options options = {});
    void add(const ModelTerms::Term& term);
    [[nodiscard]] Input finish() &&;

    ModelTerms model;
    Remarks remarks;
    QStringList notes;
    bool isOftenSpins = false; ///< The format is commonly used for spins as well as bits.
    bool isOverBits = false;   ///< The terms are over bits, even if a remark says that the author's were spins.
    bool isMaximized = false;  ///< The terms are of an objective to maximise.

private:
    const ReadOptions& m_options;
    int m_termCount = 0;
    int m_namingTerms = 0;
};

/// Sizes that a header claims.
[[nodiscard]] int claimedVariables(const Row& header, int field);
[[nodiscard]] int claimedTerms(const Row& header, int field);
/// The row `i j value`, whose indices count from `firstIndex`.
[[nodiscard]] ModelTerms::Term termIn(const Row& row, int firstIndex, int variables);
/// Throws FileError for a table that has ended.
const Row& expectRow(const Row* row);
[[nodiscard]] FileError tooManyTerms();

} // namespace annealscope
