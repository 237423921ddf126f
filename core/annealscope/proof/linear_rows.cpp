#include "annealscope/proof/linear_rows.h"

#include "annealscope/qubo/builder.h"

namespace annealscope {
namespace {

/// Bare rows, as IntegerModel::of() takes them.
class RowsDomain final : public Domain {
public:
    RowsDomain(int bits, std::vector<Constraint> rows)
        : Domain({.kind = "rows", .variables = bits, .constraints = std::move(rows)})
    {
    }

    [[nodiscard]] std::string label(int variable) const override { return std::to_string(variable); }
    [[nodiscard]] bool isSameAs(const Domain& other) const override { return this == &other; }
    [[nodiscard]] bool accepts(const Answer& answer) const override { return broken(encode(answer)).empty(); }
};

void setTerms(Constraint& row, const std::map<int, double>& terms)
{
    row.members.clear();
    row.coefficients.clear();
    for (const auto& [bit, coefficient] : terms) {
        if (coefficient != 0) {
            row.members.push_back(bit);
            row.coefficients.push_back(coefficient);
        }
    }
}

} // namespace

State LinearRows::Side::stateIn(std::span<const int> values) const
{
    State state;
    state.reserve(bits.size());
    for (const int bit : bits)
        state.push_back(static_cast<std::uint8_t>(values[bit]));
    return state;
}

bool LinearRows::canTake(const BitModel& model)
{
    constexpr std::size_t mostProducts = 2000;
    return model.objective->pairCount() + model.products.size() <= mostProducts
           && std::ranges::none_of(model.rows, [](const Constraint& row) { return row.softWeight > 0; });
}

Constraint LinearRows::placed(Constraint row, const Side& side)
{
    std::map<int, double> terms;
    for (std::size_t place = 0; place < row.members.size(); ++place)
        terms[side.bits[row.members[place]]] += row.coefficient(place);
    setTerms(row, terms);
    return row;
}

LinearRows::Side LinearRows::add(const BitModel& model, std::vector<int> shared)
{
    assert(canTake(model));
    Side side{std::move(shared)};
    side.bits.resize(model.size(), -1);
    std::vector<bool> isProduct(model.size());
    for (const BitProduct& product : model.products)
        isProduct[product.bit] = true;
    for (int bit = 0; bit < model.size(); ++bit)
        side.bits[bit] = side.bits[bit] < 0 && !isProduct[bit] ? m_size++ : side.bits[bit];
    for (const auto& [bit, first, second] : model.products)
        side.bits[bit] = productOf(side.bits[first], side.bits[second], side);
    for (const Constraint& row : model.rows) {
        if (!row.softWeight)
            side.claims.push_back(add(placed(row, side)));
    }
    std::map<int, double> costs;
    for (int bit = 0; bit < model.size(); ++bit)
        costs[side.bits[bit]] += model.objective->linear(bit);
    model.objective->forEachPair([&](int first, int second, double coefficient) {
        costs[productOf(side.bits[first], side.bits[second], side)] += coefficient;
    });
    setTerms(side.cost, costs);
    return side;
}

int LinearRows::add(Constraint row)
{
    m_rows.push_back(std::move(row));
    return static_cast<int>(m_rows.size()) - 1;
}

int LinearRows::productOf(int first, int second, Side& side)
{
    if (first == second)
        return first;
    const auto [place, isNew] = m_products.try_emplace({std::max(first, second), std::min(first, second)});
    Product& product = place->second;
    if (isNew) {
        const int bit = m_size++;
        product = {bit,
                   {add({{first, bit}, 0, {1, -1}, 0, INFINITY}), add({{second, bit}, 0, {1, -1}, 0, INFINITY}),
                    add({{first, second, bit}, 0, {1, 1, -1}, -INFINITY, 1})}};
    }
    side.definitions.insert(side.definitions.end(), product.rows.begin(), product.rows.end());
    return product.bit;
}

std::vector<int> LinearRows::valuesOf(StateView state, const Side& side) const
{
    std::vector<int> values(m_size);
    for (std::size_t bit = 0; bit < state.size(); ++bit)
        values[side.bits[bit]] = state[bit];
    for (const auto& [factors, product] : m_products)
        values[product.bit] = values[factors.first] * values[factors.second];
    return values;
}

IntegerModel LinearRows::model(const Constraint& cost) const
{
    QuboBuilder objective(m_size);
    for (std::size_t place = 0; place < cost.members.size(); ++place)
        objective.addLinear(cost.members[place], cost.coefficient(place));
    return IntegerModel::of(RowsDomain(m_size, m_rows), std::make_shared<const Qubo>(std::move(objective).build()));
}

} // namespace annealscope
