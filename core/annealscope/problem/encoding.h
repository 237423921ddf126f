#pragma once

#include "annealscope/problem/domain.h"
#include "annealscope/problem/penalty.h"

namespace annealscope {

/// Which bits a problem's QUBO has, and which penalty stands for each constraint. It costs no more than reading the
/// constraints, as nothing is multiplied out.
///
/// The problem's own bits come first. Then come the slack bits of the constraints that use any, in their order.
class Encoding {
public:
    /// A weight that is left to the program is 1 until weigh().
    Encoding(SharedDomain domain, const Formulation& formulation);

    [[nodiscard]] const Domain& domain() const { return *m_domain; }
    [[nodiscard]] int size() const { return ownBits() + static_cast<int>(m_slackOwners.size()); }
    [[nodiscard]] int ownBits() const { return m_domain->statement.variables; }
    [[nodiscard]] bool isSlack(int bit) const { return bit >= ownBits(); }
    /// The position of the constraint that a slack bit belongs to.
    [[nodiscard]] int ownerOfSlack(int bit) const { return m_slackOwners.at(bit - ownBits()); }
    /// As compact JSON.
    [[nodiscard]] std::string label(int bit) const;
    [[nodiscard]] std::vector<std::string> labels() const;

    [[nodiscard]] const Fixing& fixing() const { return m_fixing; }
    /// For a bit that a constraint settles: the position of that constraint.
    [[nodiscard]] int reasonOf(int bit) const { return m_reasons.at(bit); }
    /// One for each constraint. For inferred ones, they are what the model holds already.
    [[nodiscard]] const std::vector<Penalty>& penalties() const { return m_penalties; }
    [[nodiscard]] bool uses(Penalty::Form form) const;
    /// How many pairs of bits the penalties would have, if they were multiplied out.
    [[nodiscard]] double pairsOfPenalties() const;
    /// True if the constraint is hard, and its family has no weight of its own.
    [[nodiscard]] bool followsPenalty(int constraint) const { return m_followsPenalty[constraint]; }
    /// Takes the weights that the formulation states.
    void weigh(const Formulation& formulation);

    /// A state with all of these bits. One that has only the problem's own, or the slack bits of another encoding,
    /// gets the slack that suits it.
    [[nodiscard]] State completed(State state) const;

private:
    SharedDomain m_domain;
    std::vector<Penalty> m_penalties;
    std::vector<bool> m_followsPenalty;
    std::vector<int> m_slackOwners;
    Fixing m_fixing;
    std::vector<int> m_reasons;
};

/// The formulation under which a problem has the most bits. Those of any other are among them, by their labels.
inline const Formulation widestFormulation{.fix = false, .inequality = Inequality::Slack};

/// True if the problem has slack bits under some formulation.
[[nodiscard]] bool mayHaveSlack(const Domain& domain);
/// True if the choice of `Inequality` can change the problem's QUBO.
[[nodiscard]] bool hasChoiceOfEncodings(const Domain& domain);
/// The same for the choice of `Units`.
[[nodiscard]] bool dependsOnUnits(const Domain& domain);

} // namespace annealscope
