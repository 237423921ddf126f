#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

struct IntegerProgram;

/// For a kind whose Domain is a ProgramDomain.
class ProgramWording : public Wording {
public:
    /// It is the user's own text.
    [[nodiscard]] QString familyName(const QString& family) const override { return family; }
    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QString integerName(const Domain& domain, int integer) const override;
    [[nodiscard]] double integerValue(const Domain& domain, int integer, int count) const override;
    [[nodiscard]] QStringList encodings(const Domain& domain, int constraint) const override;
};

/// Throws FileError if the program is past a limit.
[[nodiscard]] SharedDomain instanceOfProgram(IntegerProgram program);

} // namespace annealscope
