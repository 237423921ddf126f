#pragma once

#include "io/kinds/checking.h"
#include "io/kinds/editing.h"
#include "io/kinds/storage.h"
#include "io/kinds/wording.h"
#include "io/setup/experiment.h"

namespace annealscope {

struct Example {
    QString id;
    QString title;
    QString description; ///< With its credit.
    std::function<Setup()> make;
};

/// A kind of problem in the application, beyond its Domain. A kind derives from this and from Storage, and from each
/// of Wording, Editing and Checking where their defaults do not suit it. Each Domain that is passed in is of its kind.
class ProblemKind {
public:
    virtual ~ProblemKind() = default;

    /// That of its Domain's statement.
    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual std::vector<Example> examples() const { return {}; }
    /// The title of a submenu, if its examples are too many to stand among the others.
    [[nodiscard]] virtual QString menuOfExamples() const { return {}; }
    /// The empty instances of File ▸ New, by name.
    [[nodiscard]] virtual std::vector<Setup> blanks() const { return {}; }
    /// The ids of the examples that the Compare page shows beside such a problem. With none, it races the methods.
    [[nodiscard]] virtual QStringList comparedExamples() const { return {}; }

    [[nodiscard]] const Storage& storage() const { return dynamic_cast<const Storage&>(*this); }
    [[nodiscard]] const Wording& wording() const { return ownOrUsual<Wording>(); }
    [[nodiscard]] const Editing& editing() const { return ownOrUsual<Editing>(); }
    [[nodiscard]] const Checking& checking() const { return ownOrUsual<Checking>(); }

private:
    template <class Job>
    [[nodiscard]] const Job& ownOrUsual() const
    {
        static const Job usual;
        const auto* own = dynamic_cast<const Job*>(this);
        return own ? *own : usual;
    }
};

/// A new instance, with the settings that suit it.
template <class Kind, class... Arguments>
[[nodiscard]] Setup setupOf(Arguments&&... arguments)
{
    const SharedDomain domain = makeDomain<Kind>(std::forward<Arguments>(arguments)...);
    return {{}, domain, defaultSettings(*domain)};
}

/// The table, which is in kinds/kinds.cpp.
[[nodiscard]] std::span<const ProblemKind* const> problemKinds();
/// Null if there is none of that name.
[[nodiscard]] const ProblemKind* kindNamed(std::string_view name);
[[nodiscard]] const ProblemKind& kindOf(const Domain& domain);
/// Any problem as a CPLEX LP file. The kind of LP files defines it.
[[nodiscard]] QString lpTextOf(const Domain& domain);
/// The name of one of the problem's own bits, or of a slack bit.
[[nodiscard]] QString bitName(const Encoding& encoding, int bit);

} // namespace annealscope
