#pragma once

#include "arrays.h"

#include <annealscope/kinds/program/program_domain.h>
#include <annealscope/kinds/qubo/qubo_domain.h>

#include <tuple>

namespace annealscope::python {

/// The linear biases; the two ends and the bias of each pair; the constant.
using Terms = std::tuple<Vector<const double>, Vector<const int>, Vector<const int>, Vector<const double>, double>;
/// The name, the variables, their coefficients, the two bounds, and the weight if it is soft.
using Row = std::tuple<std::string, Vector<const int>, Vector<const double>, double, double, std::optional<double>>;

/// A model without its labels, which stay in Python.
class Model {
public:
    /// `startOrder` is as in LabelledQubo.
    Model(const Terms& terms, const Vector<const int>& startOrder);
    /// Over integers with these bounds, which may be narrower than those `stated`. Throws std::invalid_argument if it
    /// is past a limit of IntegerProgram.
    Model(const Terms& objective, const Vector<const int>& least, const Vector<const int>& most,
          const std::vector<std::pair<double, double>>& stated, const std::vector<Row>& rows);

    [[nodiscard]] const SharedDomain& domain() const { return m_domain; }
    [[nodiscard]] int bits() const { return m_domain->statement.variables; }
    /// For each row, by how much its sum may miss a bound.
    [[nodiscard]] std::vector<double> allowances() const;
    void decode(const Matrix<const std::uint8_t>& states, const Matrix<int>& values) const;
    void encode(const Matrix<const int>& values, const Matrix<std::uint8_t>& states) const;

private:
    SharedDomain m_domain;
    std::size_t m_variables;
};

/// The least and the most of each integer, narrowed by the hard rows where they are too far apart for bits.
[[nodiscard]] std::vector<std::pair<double, double>>
impliedBoundsOf(const std::vector<std::pair<double, double>>& bounds, const std::vector<Row>& rows);
/// The greatest number that divides them all, if there is one.
[[nodiscard]] std::optional<double> commonUnitOf(const Vector<const double>& values);

} // namespace annealscope::python
