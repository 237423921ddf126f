#include "annealscope/kinds/ampl/ampl_domain.h"

#include "annealscope/mathprog/rewriting.h"

#include <map>

namespace annealscope {
namespace {

Domain::Statement statementOfModel(const mathprog::Expansion& expansion, const Lowering& lowering)
{
    Domain::Statement statement = statementOf(lowering.program);
    statement.kind = "ampl";
    statement.families.clear();
    statement.hasOnlyStatedWeights = expansion.rows.empty();
    std::map<std::string, int> places;
    for (std::size_t row = 0; Constraint & constraint : statement.constraints) {
        const bool isTie = row >= expansion.rows.size();
        const auto [place, isNew] = places.try_emplace(isTie ? "and" : expansion.rows[row].family, places.size());
        if (isNew)
            statement.families.push_back(place->first);
        constraint.family = place->second;
        constraint.keepsPairs = isTie;
        if (isTie)
            constraint.statedWeight = lowering.ties[row - expansion.rows.size()].weight;
        ++row;
    }
    return statement;
}

} // namespace

std::shared_ptr<const AmplDomain> AmplDomain::translate(std::string text, const std::stop_token& stop)
{
    mathprog::Budget budget(stop);
    mathprog::Expansion expansion = mathprog::expand(text, budget);
    Lowering lowering = lower(expansion, budget);
    return std::make_shared<const AmplDomain>(std::move(text), std::move(expansion), std::move(lowering));
}

std::shared_ptr<const AmplDomain> translateWithVariables(std::string text, const std::stop_token& stop)
{
    std::shared_ptr<const AmplDomain> model = AmplDomain::translate(std::move(text), stop);
    if (model->expansion().variables.empty())
        throw mathprog::Mistake({}, mathprog::say::noVariables);
    return model;
}

AmplDomain::AmplDomain(std::string text, mathprog::Expansion expansion, Lowering lowering)
    : ProgramDomain(statementOfModel(expansion, lowering), std::move(lowering.program)), m_text(std::move(text)),
      m_expansion(std::move(expansion)), m_lowering(std::move(lowering))
{
    m_expansion.objective = {};
    for (mathprog::Expansion::Row& row : m_expansion.rows)
        row.sum = mathprog::Polynomial();
}

double AmplDomain::valueOf(int variable, const Answer& answer) const
{
    const Lowering::Spelling& spelling = m_lowering.spellings[variable];
    double value = spelling.least;
    for (const auto& [place, coefficient] : spelling.terms)
        value += coefficient * answer[place];
    return value;
}

std::pair<int, int> AmplDomain::bitsOf(int variable) const
{
    const std::vector<Coupling>& terms = m_lowering.spellings[variable].terms;
    return terms.empty() ? std::pair(0, 0)
                         : std::pair(firstBit(terms.front().variable), firstBit(terms.back().variable + 1));
}

const Lowering::Tie* AmplDomain::tieOfRow(int row) const
{
    const auto place = row - std::ssize(m_expansion.rows);
    return place < 0 ? nullptr : &m_lowering.ties[place];
}

int AmplDomain::passageOfRow(int row) const
{
    const Lowering::Tie* tie = tieOfRow(row);
    return tie ? tie->passage : m_expansion.rows[row].passage;
}

std::vector<NamedVariable> AmplDomain::namedVariables() const
{
    const std::vector<NamedVariable> ofProgram = ProgramDomain::namedVariables();
    std::vector<NamedVariable> all;
    for (const Lowering::Spelling& spelling : m_lowering.spellings) {
        NamedVariable whole{m_expansion.variables[all.size()].name, spelling.least};
        for (const auto& [part, scale] : spelling.terms) {
            whole.least += scale * ofProgram[part].least;
            for (const auto& [bit, value] : ofProgram[part].bits)
                whole.bits.push_back({bit, scale * value});
        }
        all.push_back(std::move(whole));
    }
    return all;
}

std::vector<BitProduct> AmplDomain::products() const
{
    std::vector<BitProduct> all;
    all.reserve(m_lowering.ties.size());
    for (const Lowering::Tie& tie : m_lowering.ties)
        all.push_back({firstBit(tie.bit), firstBit(tie.first), firstBit(tie.second)});
    return all;
}

Answer AmplDomain::decode(StateView state) const
{
    Answer values = ProgramDomain::decode(state);
    for (const Lowering::Tie& tie : m_lowering.ties)
        values[tie.bit] = values[tie.first] * values[tie.second];
    return values;
}

std::shared_ptr<const Domain> AmplDomain::withDial(const std::string& name, double value,
                                                   const std::stop_token& stop) const
{
    return translateWithVariables(mathprog::withParameter(m_text, name, toDecimal(value)), stop);
}

} // namespace annealscope
