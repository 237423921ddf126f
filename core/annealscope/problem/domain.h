#pragma once

#include "annealscope/basics/translatable.h"
#include "annealscope/problem/formulation.h"
#include "annealscope/qubo/fixing.h"

#include <algorithm>
#include <cassert>
#include <stop_token>
#include <string_view>

namespace annealscope {

/// A state in the problem's own terms, such as a digit for each cell or a job for each worker.
using Answer = std::vector<int>;

enum class Sense : std::uint8_t { Minimize, Maximize };
enum class Vartype : std::uint8_t { Binary, Spin };

/// A named number of an instance's own, such as a parameter that a model's text states. A slider or a scan can change
/// it.
struct Dial {
    std::string name;
    double value = 0;
    double least = 0; ///< Either end may be infinite.
    double most = 0;
    bool isWhole = false;
};

/// A variable as the problem's author knows it. Its value is `least`, plus the coefficients of its bits that are on.
struct NamedVariable {
    std::string name;
    double least = 0;
    std::vector<Coupling> bits{}; ///< They have the placeValues() of its range.

    [[nodiscard]] double range() const;
    [[nodiscard]] double valueIn(StateView state) const;
};

/// A bit that only stands for the product of two earlier ones.
struct BitProduct {
    int bit = 0;
    int first = 0;
    int second = 0;
};

/// One instance of a kind of problem, such as one Sudoku or one map: how it becomes bits, and how bits are judged.
/// It is immutable, and holds no QUBO that it could make again.
class Domain {
public:
    /// A rule of thumb for the weight, from which the trial in weight_trial.h starts.
    struct Weighting {
        double bound = 0;       ///< The most that breaking a constraint by one unit is expected to gain.
        const char* basis = ""; ///< What that is, in English for the translators.
    };

    /// What the QUBO is made from.
    struct Statement {
        std::string_view kind;
        int variables = 0;         ///< The problem's own bits. Slack bits belong to an Encoding.
        int choices = 0;           ///< If each part of an answer is one of so many choices, with a bit for each.
        bool hasObjective = false; ///< If not, any answer that keeps the constraints is a solution.
        std::vector<Constraint> constraints{};
        std::vector<std::string> families{}; ///< The names of the families that the constraints belong to.
        /// The bits that the instance settles beforehand. Empty if this kind has no such thing.
        State givens{};
        Sense sense = Sense::Minimize;
        Vartype vartype = Vartype::Binary;
        std::optional<Weighting> weighting{};
        /// True where the betas are to be D-Wave's default, which knows nothing of penalties.
        bool usesDWaveBetas = false;
        /// For constraints that were guessed from a plain QUBO: the weight that each already has in it. They add no
        /// terms, and fail no read.
        std::vector<double> inferredWeights{};
        /// True if each family has weight 1 unless it is given its own, and there is no shared penalty.
        bool hasUnitWeights = false;
        /// True for a bare QUBO, whose answer is just its bits.
        bool isPlain = false;
        /// D-Wave's annealer visits variables by their sorted labels, but draws their start bits in the order in which
        /// the author added them. Where that is another order, this lists every variable in it.
        std::vector<int> startOrder{};
        /// True if every constraint has a `statedWeight`, so that there is nothing for a penalty to weight.
        bool hasOnlyStatedWeights = false;
    };

    /// It counts from 0 to its range, in bits that have the placeValues() of that.
    struct Integer {
        int range = 1;
        /// On the same count, the bounds that the problem's author gave. They are wider where the range was worked out
        /// from the rows, and may then be infinite.
        double statedLeast = 0;
        double statedMost = 1;
    };

    explicit Domain(Statement stated) : statement(std::move(stated)) {}
    virtual ~Domain() = default;

    const Statement statement;

    [[nodiscard]] bool hasObjective() const { return statement.hasObjective; }
    [[nodiscard]] bool hasConstraints() const { return !statement.constraints.empty(); }
    [[nodiscard]] bool hasGivens() const { return !statement.givens.empty(); }

    [[nodiscard]] bool isInferred() const { return !statement.inferredWeights.empty(); }
    /// True if `penalty` weights its constraints.
    [[nodiscard]] bool takesPenalty() const
    {
        return hasConstraints() && !statement.hasUnitWeights && !statement.hasOnlyStatedWeights && !isInferred();
    }
    /// A first guess at the weight of its constraints.
    [[nodiscard]] double ruleOfThumb() const;
    /// The positions of the constraints that the state breaks.
    [[nodiscard]] std::vector<int> broken(StateView state) const;
    /// What the judge makes of the state, to be minimised and with the soft constraints. Nothing if it is infeasible.
    [[nodiscard]] std::optional<double> costOf(StateView state) const;
    /// Turns a cost, which is minimised, into the problem's own sense, and back.
    [[nodiscard]] double inOwnSense(double cost) const { return statement.sense == Sense::Maximize ? 0 - cost : cost; }

    /// As compact JSON.
    [[nodiscard]] virtual std::string label(int variable) const = 0;
    /// For reports, and so never translated.
    [[nodiscard]] virtual std::string constraintName(int constraint) const;
    /// Over the problem's own bits, and to be minimised. Null if it has none. This may take a while.
    [[nodiscard]] virtual std::shared_ptr<const Qubo> makeObjective() const { return nullptr; }
    /// The same problem with the exactly-one groups that its coefficients suggest. Null if there are none.
    [[nodiscard]] virtual std::shared_ptr<const Domain> withInferredGroups() const { return nullptr; }
    /// True if the other, which is of the same kind, holds the same data.
    [[nodiscard]] virtual bool isSameAs(const Domain& other) const = 0;
    /// The integers that its bits spell out, in their order. By default each bit is one.
    [[nodiscard]] virtual std::vector<Integer> integers() const { return std::vector<Integer>(statement.variables); }
    /// Each bit belongs to one of these, or is a product. By default each is a variable, named by its label.
    [[nodiscard]] virtual std::vector<NamedVariable> namedVariables() const;
    /// The last of the constraints tie these to their factors, one each.
    [[nodiscard]] virtual std::vector<BitProduct> products() const { return {}; }
    /// The variables that the givens settle, if there are givens.
    [[nodiscard]] virtual std::optional<Fixing> fixing(const Formulation& /*formulation*/) const { return {}; }

    [[nodiscard]] virtual std::span<const Dial> dials() const { return {}; }
    /// The same with one of those at another value. It may take a while, and throws if that makes no problem.
    [[nodiscard]] virtual std::shared_ptr<const Domain> withDial(const std::string& /*name*/, double /*value*/,
                                                                 const std::stop_token& /*stop*/) const
    {
        return nullptr;
    }

    /// Any slack bits after the problem's own are passed over. By default the answer is the bits; or, where there
    /// are `choices`, the number of each part's choice from 1, with 0 for none or several.
    [[nodiscard]] virtual Answer decode(StateView state) const;
    /// The problem's own bits alone.
    [[nodiscard]] virtual State encode(const Answer& answer) const;
    /// The judge. It must go by the problem's own rules, and never by the QUBO.
    [[nodiscard]] virtual bool accepts(const Answer& answer) const = 0;
    /// What an answer that it accepts is worth, in the problem's own sense and with no soft constraints.
    [[nodiscard]] virtual double worth(const Answer& /*answer*/) const { return 0; }
};

template <class Kind>
[[nodiscard]] const Kind& as(const Domain& domain)
{
    assert(dynamic_cast<const Kind*>(&domain));
    return static_cast<const Kind&>(domain);
}

/// A Domain as a value: copies share it, and two are equal if they hold the same data.
class SharedDomain {
public:
    SharedDomain() = default;
    template <std::derived_from<Domain> Kind>
    SharedDomain(std::shared_ptr<const Kind> domain) : m_domain(std::move(domain))
    {
    }
    /// From an instance's own data, such as a Board, for which its kind has a domainOf().
    template <class Data>
        requires requires(const Data& data) { domainOf(data); }
    SharedDomain(const Data& data) : m_domain(domainOf(data))
    {
    }

    [[nodiscard]] const Domain& operator*() const { return *m_domain; }
    [[nodiscard]] const Domain* operator->() const { return m_domain.get(); }
    [[nodiscard]] explicit operator bool() const { return m_domain != nullptr; }
    [[nodiscard]] bool isShared() const { return m_domain.use_count() > 1; }

    bool operator==(const SharedDomain& other) const;

private:
    std::shared_ptr<const Domain> m_domain;
};

template <class Kind, class... Arguments>
[[nodiscard]] SharedDomain makeDomain(Arguments&&... arguments)
{
    return std::make_shared<const Kind>(std::forward<Arguments>(arguments)...);
}

/// The text as a JSON string.
[[nodiscard]] std::string quotedLabel(std::string_view text);
/// A label such as "x[1][2]", as a JSON string.
[[nodiscard]] std::string indexedLabel(std::string_view name, std::initializer_list<int> indices);

} // namespace annealscope
