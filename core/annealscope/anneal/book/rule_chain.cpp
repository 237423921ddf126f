#include "annealscope/anneal/book/rule_chain.h"

#include "annealscope/anneal/fast/lane_model.h"

namespace annealscope::book {

/// A visit is in one of a few cases, told by the variable's linear term, its bit and the sum of its rules.
struct RuleLayout {
    static constexpr int links = fast::LaneModel::tableLinks;
    static constexpr std::size_t mostCases = 1024;

    struct Site {
        std::array<int, links> rules{};
        std::array<int, 2> firstCase{};                ///< By the variable's bit.
        std::array<std::array<int, links>, 2> steps{}; ///< What a flip adds to the sums, by the bit before it.

        [[nodiscard]] int caseOf(const int* sums, int bit) const
        {
            return firstCase[bit] + sums[rules[3]] + sums[rules[2]] + sums[rules[1]] + sums[rules[0]];
        }

        /// Does nothing if `mask` is 0 rather than -1.
        void flip(int* sums, int bit, int mask = -1) const
        {
            for (int link = 0; link < links; ++link)
                sums[rules[link]] += steps[bit][link] & mask;
        }
    };

    std::vector<Site> sites;
    int ruleCount = 0;
    std::vector<double> costs{0}; ///< By case. The first is no visit's.
    std::vector<int> uphill;      ///< The cases of positive cost, the cheapest first.
};

namespace {

// A bar is the top half of the greatest draw that passes, or one of these two if there is no draw.
constexpr std::int64_t always = std::int64_t{1} << 40;
constexpr std::int64_t never = -always;

bool addsExactly(double value)
{
    return std::abs(value) < 0x1p30 && std::fmod(value, 0x1p-16) == 0;
}

/// Each bar follows from the one before by a factor, and so may be off by one.
void fillBars(std::span<std::int64_t> bars, const RuleLayout& layout, double beta)
{
    std::ranges::fill(bars, always);
    const double threshold = hopeless / beta;
    double bar = 0x1p32;
    double lastCost = 0;
    double gap = 0;
    double factor = 1;
    for (const int uphill : layout.uphill) {
        const double cost = layout.costs[uphill];
        if (cost >= threshold) {
            bars[uphill] = never;
            continue;
        }
        if (cost != lastCost) {
            if (cost - lastCost != gap) {
                gap = cost - lastCost;
                factor = std::exp(-beta * gap);
            }
            bar *= factor;
            lastCost = cost;
        }
        bars[uphill] = static_cast<std::int64_t>(bar);
    }
}

} // namespace

std::shared_ptr<const RuleLayout> ruleLayoutOf(const std::shared_ptr<const Qubo>& model)
{
    if (!model->pairsComeFromRules() || !std::ranges::all_of(model->rules(), addsExactly, &ExactlyOne::weight))
        return nullptr;
    const fast::LaneModel lanes(model);
    if (lanes.kernel() != fast::Kernel::RuleTable || !addsExactly(lanes.unit()))
        return nullptr;

    auto layout = std::make_shared<RuleLayout>();
    layout->ruleCount = lanes.targetCount();
    for (const fast::TableGroup& group : lanes.groups()) {
        if (!addsExactly(model->linear(group.variables.front())))
            return nullptr;
        std::array<int, 2> firstCase{};
        for (const int bit : {0, 1}) {
            firstCase[bit] = static_cast<int>(layout->costs.size());
            for (int level = 0; level <= group.topLevel; ++level)
                layout->costs.push_back((1 - 2 * bit) * lanes.field(group.variables.front(), level));
        }
        layout->sites.resize(model->size());
        for (const int variable : group.variables) {
            RuleLayout::Site& site = layout->sites[variable];
            site.firstCase = firstCase;
            for (int link = 0; link < RuleLayout::links; ++link) {
                const auto step = static_cast<int>(lanes.links(variable)[link].step);
                site.rules[link] = lanes.links(variable)[link].target;
                site.steps[0][link] = step;
                site.steps[1][link] = -step;
                site.firstCase[1] -= step;
            }
        }
    }
    if (layout->costs.size() > RuleLayout::mostCases)
        return nullptr;

    for (int index = 0; index < std::ssize(layout->costs); ++index) {
        if (layout->costs[index] > 0)
            layout->uphill.push_back(index);
    }
    std::ranges::sort(layout->uphill, {}, [&](int index) { return layout->costs[index]; });
    return layout;
}

RuleChain::RuleChain(std::shared_ptr<const RuleLayout> layout, const Plan& plan, State start, const ReadOrigin& origin)
    : BookChain(plan, std::move(start), origin), m_layout(std::move(layout)), m_sums(m_layout->ruleCount)
{
    for (std::size_t variable = 0; variable < state().size(); ++variable)
        m_layout->sites[variable].flip(m_sums.data(), 0, -state()[variable]);
}

int RuleChain::sweep(double beta, std::vector<Proposal>* log)
{
    if (!log && read().acceptance == Acceptance::Metropolis && read().order == Order::Sequential) {
        const bool hot = 16 * m_lastFlips > std::ssize(state());
        m_lastFlips = hot ? tabledSweep<true>(beta) : tabledSweep<false>(beta);
        return m_lastFlips;
    }
    const RuleLayout& layout = *m_layout;
    return plainSweep(
        beta, log,
        [&](int variable) {
            const int bit = state()[variable];
            return (1 - 2 * bit) * layout.costs[layout.sites[variable].caseOf(m_sums.data(), bit)];
        },
        [&](int variable, double sign) { layout.sites[variable].flip(m_sums.data(), sign < 0 ? 1 : 0); });
}

/// A hot sweep's verdicts cannot be predicted, so it uses masks where a cold one branches.
template <bool Hot>
int RuleChain::tabledSweep(double beta)
{
    std::array<std::int64_t, RuleLayout::mostCases> bars;
    fillBars(std::span(bars).first(m_layout->costs.size()), *m_layout, beta);

    // Locals, since a store of a byte could otherwise change any member.
    const double* const costs = m_layout->costs.data();
    int* const sums = m_sums.data();
    std::uint8_t* bit = read().state.data();
    Stream stream = read().stream;
    double energyChange = 0;
    int flips = 0;
    for (const RuleLayout::Site& site : m_layout->sites) {
        const int before = *bit;
        const int visitCase = site.caseOf(sums, before);
        const std::int64_t bar = bars[visitCase];
        Stream advanced = stream;
        const std::uint64_t draw = advanced.next();
        const std::uint64_t draws = 0 - static_cast<std::uint64_t>(static_cast<std::uint64_t>(bar) < always);
        stream.older ^= (stream.older ^ advanced.older) & draws;
        stream.newer ^= (stream.newer ^ advanced.newer) & draws;

        const std::int64_t excess = static_cast<std::int64_t>(draw >> 32) - bar;
        auto mask = static_cast<int>(excess >> 63);
        if (excess >= -2 && excess <= 2) [[unlikely]]
            mask = passesMetropolis(beta, costs[visitCase], static_cast<double>(draw)) ? -1 : 0;
        if (Hot || mask != 0) {
            site.flip(sums, before, mask);
            *bit = static_cast<std::uint8_t>(before ^ (mask & 1));
            energyChange += costs[visitCase & mask];
            flips -= mask;
        }
        ++bit;
    }
    read().stream = stream;
    read().energyChange += energyChange;
    return flips;
}

} // namespace annealscope::book
