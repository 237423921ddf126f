#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// The values that an integer may take. Each end is a whole number or infinite.
struct IntegerRange {
    double least = 0;
    double most = 0;

    /// True if it is within the limits of IntegerProgram.
    [[nodiscard]] bool fitsInBits() const;
    bool operator==(const IntegerRange&) const = default;
};

/// Bounded integers, with a linear or quadratic objective and linear rows: what an LP file or a dimod CQM holds.
struct IntegerProgram {
    static constexpr int greatestBound = 1'000'000'000;
    static constexpr int widestRange = 1 << 20;
    static constexpr int mostBits = 100'000;
    static constexpr int mostRows = 200'000;
    static constexpr double greatestCoefficient = 1e15;
    static constexpr double mostPairs = 5'000'000;
    static constexpr double mostTerms = 10'000'000;

    struct Variable {
        std::string name;
        int least = 0;
        int most = 1;
        double unit = 1;                      ///< For reports: a variable that is fixed at a fraction is 1 of these.
        std::optional<IntegerRange> stated{}; ///< Its author's bounds, if those above were worked out from the rows.

        [[nodiscard]] IntegerRange statedRange() const
        {
            return stated.value_or(IntegerRange{1.0 * least, 1.0 * most});
        }

        bool operator==(const Variable&) const = default;
    };
    struct Product {
        int first = 0;
        int second = 0;
        double coefficient = 0;

        bool operator==(const Product&) const = default;
    };
    struct Row {
        std::string name;
        std::vector<Coupling> terms{}; ///< No variable stands twice.
        double least = 0;
        double most = 0;
        std::optional<double> softWeight{};

        bool operator==(const Row&) const = default;
    };

    Sense sense = Sense::Minimize;
    std::vector<Variable> variables{};
    double constant = 0;
    std::vector<Coupling> linear{};
    std::vector<Product> quadratic{};
    std::vector<Row> rows{};

    /// What it has once its integers are spelled out in bits.
    struct Size {
        double bits = 0;
        double pairs = 0; ///< Of the objective.
        double terms = 0; ///< Of the rows.
    };
    [[nodiscard]] Size size() const;
    /// By how much the row's sum may miss a bound: see rounding.h.
    [[nodiscard]] double allowanceOf(const Row& row) const;

    bool operator==(const IntegerProgram&) const = default;
};

/// A row's name without the indices at its end: `cap[3]`, `cap_3` and `cap3` are all of the family `cap`.
[[nodiscard]] std::string familyOfRow(std::string_view name);

[[nodiscard]] Domain::Statement statementOf(const IntegerProgram& program);
/// Over its bits, and to be minimised.
[[nodiscard]] Qubo objectiveOf(const IntegerProgram& program);

/// Each integer is its least value plus bits with placeValues(), and each row is a constraint. An answer has each
/// variable's value.
class ProgramDomain : public Domain {
public:
    explicit ProgramDomain(IntegerProgram program) : ProgramDomain(statementOf(program), std::move(program)) {}

    [[nodiscard]] const IntegerProgram& program() const { return m_program; }
    /// Its bits run from here to the next variable's first.
    [[nodiscard]] int firstBit(int variable) const { return m_firstBits[variable]; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_program == as<ProgramDomain>(other).m_program;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] std::vector<Integer> integers() const override;
    [[nodiscard]] std::vector<NamedVariable> namedVariables() const override;
    [[nodiscard]] Answer decode(StateView state) const override;
    [[nodiscard]] State encode(const Answer& answer) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    [[nodiscard]] double worth(const Answer& answer) const override;

protected:
    /// For a kind that has more to say than statementOf() does.
    ProgramDomain(Statement stated, IntegerProgram&& program);

private:
    IntegerProgram m_program;
    std::vector<int> m_firstBits{0};
    std::vector<double> m_values; ///< Of each bit.
};

} // namespace annealscope
