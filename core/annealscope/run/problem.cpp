#include "annealscope/run/problem.h"

#include "annealscope/encoding/encoding.h"
#include "annealscope/qubo/builder.h"
#include "annealscope/sudoku/validator.h"

#include <charconv>

namespace annealscope {
namespace {

std::shared_ptr<const Qubo> withConstraints(const std::shared_ptr<const LabelledQubo>& labelled, double penalty)
{
    if (labelled->constraints.empty())
        return {labelled, &labelled->model};
    QuboBuilder builder(labelled->model.size());
    builder.addModel(labelled->model);
    for (const std::vector<int>& members : labelled->constraints)
        builder.addExactlyOne({members, penalty});
    return std::make_shared<const Qubo>(std::move(builder).build());
}

int bitsOn(const std::vector<int>& members, StateView state)
{
    return static_cast<int>(std::ranges::count_if(members, [&](int member) { return state[member] != 0; }));
}

double toTwelveDigits(double value)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 12).ptr;
    std::from_chars(text.data(), end, value);
    return value;
}

} // namespace

Problem::Problem(Subject subject, const Formulation& formulation)
    : m_subject(std::move(subject)), m_formulation(formulation)
{
    const Board* board = givens();
    m_full = board ? std::make_shared<const Qubo>(encode(*board, formulation.weights))
                   : withConstraints(std::get<1>(m_subject), formulation.penalty);
    if (board && formulation.fix) {
        m_fixing = fixGivens(*board, formulation.weights);
        m_sampled = std::make_shared<const Qubo>(m_fixing.substitute(*m_full));
    } else {
        m_fixing = Fixing(std::vector<std::optional<bool>>(m_full->size()));
        m_sampled = m_full;
    }
    // With a weight such as 0.1 the coefficients cancel only nearly, and a solution would not score 0.
    m_countsPenalties = board && std::ranges::any_of(formulation.weights.values, [](double weight) {
                            return weight != std::floor(weight);
                        });
}

const LabelledQubo* Problem::labelled() const
{
    return givens() ? nullptr : std::get<1>(m_subject).get();
}

double Problem::energy(StateView sampledState) const
{
    if (m_countsPenalties)
        return fullEnergy(m_fixing.expand(State(sampledState.begin(), sampledState.end())));
    return m_sampled->energy(sampledState);
}

double Problem::fullEnergy(StateView fullState) const
{
    if (!m_countsPenalties)
        return m_full->energy(fullState);
    double sum = 0;
    for (const ExactlyOne& rule : m_full->rules()) {
        const int excess = bitsOn(rule.members, fullState) - 1;
        sum += rule.weight * excess * excess;
    }
    return toTwelveDigits(sum);
}

double Problem::objective(double energy) const
{
    return labelled() && labelled()->sense == Sense::Maximize ? 0 - energy : energy;
}

std::optional<double> Problem::goalEnergy(std::optional<double> target) const
{
    if (givens())
        return 0;
    if (!target)
        return std::nullopt;
    return objective(*target) + 1e-9 * std::abs(*target) + 1e-12; // sums of real coefficients round
}

std::optional<Board> Problem::solutionIn(StateView fullState) const
{
    if (!givens())
        return std::nullopt;
    Board board = decode(givens()->shape(), fullState);
    return isSolution(board, *givens()) ? std::optional(std::move(board)) : std::nullopt;
}

std::vector<int> Problem::brokenConstraints(StateView fullState) const
{
    std::vector<int> broken;
    for (int index = 0; labelled() && index < std::ssize(labelled()->constraints); ++index) {
        if (bitsOn(labelled()->constraints[index], fullState) != 1)
            broken.push_back(index);
    }
    return broken;
}

} // namespace annealscope
