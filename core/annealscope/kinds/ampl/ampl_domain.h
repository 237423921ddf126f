#pragma once

#include "annealscope/kinds/ampl/lowering.h"

namespace annealscope {

/// A model that is written as text, in GNU MathProg with AMPL's products and powers.
///
/// An answer is that of its program, with every added bit at its product whatever the state has there. So the judge
/// goes by the model's own polynomials, and a broken tie costs energy but fails no read.
class AmplDomain final : public ProgramDomain {
public:
    /// Throws mathprog::Mistake and Stopped.
    [[nodiscard]] static std::shared_ptr<const AmplDomain> translate(std::string text,
                                                                     const std::stop_token& stop = {});
    AmplDomain(std::string text, mathprog::Expansion expansion, Lowering lowering);

    [[nodiscard]] const std::string& text() const { return m_text; }
    /// Its polynomials have been dropped: the program holds them.
    [[nodiscard]] const mathprog::Expansion& expansion() const { return m_expansion; }
    /// Its program has been moved to program().
    [[nodiscard]] const Lowering& lowering() const { return m_lowering; }
    /// Of one of the model's own variables.
    [[nodiscard]] double valueOf(int variable, const Answer& answer) const;
    /// The bits of one of the model's own variables run from the first to before the second.
    [[nodiscard]] std::pair<int, int> bitsOf(int variable) const;
    /// Null for a row of the model's own.
    [[nodiscard]] const Lowering::Tie* tieOfRow(int row) const;
    [[nodiscard]] int passageOfRow(int row) const;

    [[nodiscard]] bool isSameAs(const Domain& other) const override { return m_text == as<AmplDomain>(other).m_text; }
    [[nodiscard]] std::vector<NamedVariable> namedVariables() const override;
    [[nodiscard]] std::vector<BitProduct> products() const override;
    [[nodiscard]] Answer decode(StateView state) const override;
    [[nodiscard]] std::span<const Dial> dials() const override { return m_expansion.dials; }
    [[nodiscard]] std::shared_ptr<const Domain> withDial(const std::string& name, double value,
                                                         const std::stop_token& stop) const override;

private:
    std::string m_text;
    mathprog::Expansion m_expansion;
    Lowering m_lowering;
};

/// As AmplDomain::translate(), but a text with no variable is a mistake.
[[nodiscard]] std::shared_ptr<const AmplDomain> translateWithVariables(std::string text,
                                                                       const std::stop_token& stop = {});

/// Null for a problem of another kind.
[[nodiscard]] inline const AmplDomain* asWritten(const Domain& domain)
{
    return dynamic_cast<const AmplDomain*>(&domain);
}

} // namespace annealscope
