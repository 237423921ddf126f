#include "annealscope/sampling/book/rule_chain.h"

#include "annealscope/sampling/fast/lane_model.h"

#include <cassert>

// A quicker way to the book engine's reads, for a model of exactly-one rules such as a Sudoku.
//
// In such a model a variable's field depends only on its linear term and on its level: the weighted count of the other
// members of its rules that are on (see lane_model.h). So a flip changes four sums, not the fields of dozens of
// neighbours, and every visit falls into one of a few cases, each with a known dE. Before a sweep, fillBars() turns
// each case's dE into a bar, which is the threshold that a draw must stay below. A visit is then four additions, a
// look-up and a comparison. Only a draw very near its bar goes to exp(), so the verdicts stay those of FieldChain.
//
// RuleLayout is shared by all reads. It has a Site for each variable and a dE for each case. The cases of variables
// with the same linear term lie together: those of a bit that is off by level, and then those of a bit that is on. A
// read adds only a sum for each rule.

namespace annealscope::book {

/// What all reads of a model share. A visit's case is its site's firstCase plus the sums of the site's four rules.
struct RuleLayout {
    static constexpr int links = fast::LaneModel::tableLinks;
    static constexpr std::size_t maxCases = 1024;

    struct Site {
        std::array<std::uint32_t, links> rules{};
        /// The case at level 0, for a bit that is off and for one that is on. The second has the variable's own steps
        /// taken off, since the sums then include them.
        std::array<std::int32_t, 2> firstCase{};
        /// What a flip adds to each of the four sums, for a bit that was off and for one that was on.
        std::array<std::array<std::int32_t, links>, 2> steps{};
        /// A variable often has the same first rule as the one before it, and that rule's sum can then stay in a
        /// register. A visit gets the sum without a branch, as (previous sum & carried) + sums[fetched]. If the rule is
        /// the same, `carried` is -1 and `fetched` names a spare sum that is always 0. If not, they are 0 and the rule.
        std::int32_t carried = 0;
        std::uint32_t fetched = 0;
    };

    std::vector<Site> sites;
    int sumCount = 0;
    bool hasSteps = false;        ///< True if any step is not 1.
    std::vector<double> costs{0}; ///< The dE of each case. Case 0 costs 0, and stands for a refused flip.
    std::vector<int> uphill;      ///< The cases of positive cost, the cheapest first.
};

namespace {

// A bar is the upper 32 bits of the greatest draw that accepts the flip. A flip that is made or refused without a draw
// has one of these two bars.
constexpr std::int64_t always = std::int64_t{1} << 40;
constexpr std::int64_t never = -always;

/// True for a multiple of 2^-16 that is small enough for sums of such numbers not to round.
bool addsExactly(double value)
{
    return std::abs(value) < 0x1p30 && std::fmod(value, 0x1p-16) == 0;
}

/// Sets each case's bar for this beta. To save calls of exp(), a bar is the one before it times a factor, so it may be
/// off by one. RuleChain::visit() allows for that.
void fillBars(std::span<std::int64_t> bars, const RuleLayout& layout, double beta)
{
    assert(bars.size() == layout.costs.size() && bars.size() <= RuleLayout::maxCases);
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
    bool isExact = std::ranges::all_of(model->rules(), addsExactly, &ExactlyOne::weight);
    if (!model->pairsComeFromRules())
        model->forEachPair([&](int, int, double pair) { isExact = isExact && pair >= 0 && addsExactly(pair); });
    if (!isExact)
        return nullptr;
    const fast::LaneModel lanes(model);
    if (lanes.kernel() != fast::Kernel::RuleTable || !addsExactly(lanes.unit()))
        return nullptr;

    auto layout = std::make_shared<RuleLayout>();
    layout->sumCount = lanes.targetCount() + 1;
    layout->sites.resize(model->size());
    for (const fast::TableGroup& group : lanes.groups()) {
        if (!addsExactly(model->linear(group.variables.front())))
            return nullptr;
        std::array<int, 2> firstCase{};
        for (const int bit : {0, 1}) {
            firstCase[bit] = static_cast<int>(layout->costs.size());
            for (int level = 0; level <= group.topLevel; ++level)
                layout->costs.push_back((1 - 2 * bit) * lanes.field(group.variables.front(), level));
        }
        for (const int variable : group.variables) {
            RuleLayout::Site& site = layout->sites[variable];
            assert(lanes.links(variable).size() == RuleLayout::links);
            site.firstCase = firstCase;
            for (int link = 0; link < RuleLayout::links; ++link) {
                const auto step = static_cast<int>(lanes.links(variable)[link].step);
                site.rules[link] = lanes.links(variable)[link].target;
                layout->hasSteps |= step != 1;
                site.steps[0][link] = step;
                site.steps[1][link] = -step;
                site.firstCase[1] -= step;
            }
            const bool shares = variable > 0 && lanes.links(variable - 1)[0].target == lanes.links(variable)[0].target;
            site.carried = shares ? -1 : 0;
            site.fetched = shares ? lanes.targetCount() : site.rules[0];
        }
    }
    if (layout->costs.size() > RuleLayout::maxCases)
        return nullptr;

    for (int index = 0; index < std::ssize(layout->costs); ++index) {
        if (layout->costs[index] > 0)
            layout->uphill.push_back(index);
    }
    std::ranges::sort(layout->uphill, {}, [&](int index) { return layout->costs[index]; });
    return layout;
}

RuleChain::RuleChain(std::shared_ptr<const RuleLayout> layout, const Plan& plan, State start, const ReadOrigin& origin)
    : BookChain(plan, std::move(start), origin), m_layout(std::move(layout)), m_sums(m_layout->sumCount)
{
    assert(state().size() == m_layout->sites.size());
    for (int variable = 0; variable < std::ssize(state()); ++variable) {
        if (state()[variable])
            addSteps(variable, 0);
    }
}

void RuleChain::addSteps(int variable, int bitBefore)
{
    const RuleLayout::Site& site = m_layout->sites[variable];
    for (int link = 0; link < RuleLayout::links; ++link)
        m_sums[site.rules[link]] += site.steps[bitBefore][link];
}

double RuleChain::field(int variable) const
{
    const RuleLayout::Site& site = m_layout->sites[variable];
    const int bit = state()[variable];
    std::int64_t visitCase = site.firstCase[bit];
    for (const std::uint32_t rule : site.rules)
        visitCase += m_sums[rule];
    return (1 - 2 * bit) * m_layout->costs[visitCase];
}

int RuleChain::sweep(double beta, std::vector<Proposal>* log)
{
    // At an infinite beta the peer refuses even a flip that costs nothing, which the table always takes.
    if (!log && std::isfinite(beta) && read().acceptance == Acceptance::Metropolis
        && read().order == Order::Sequential) {
        const bool hot = 16 * m_lastFlips > std::ssize(state());
        m_lastFlips = hot ? tabledSweep<true>(beta) : tabledSweep<false>(beta);
        return m_lastFlips;
    }
    return plainSweep(
        beta, log, [this](int variable) { return field(variable); },
        [this](int variable, double sign) { addSteps(variable, sign < 0 ? 1 : 0); });
}

template <bool Hot>
int RuleChain::tabledSweep(double beta)
{
    std::array<std::int64_t, RuleLayout::maxCases> bars;
    fillBars(std::span(bars).first(m_layout->costs.size()), *m_layout, beta);

    // The stream's words are made in advance, enough for a draw at every visit of a stretch, so that no visit waits for
    // the generator. A draw is the sum of two consecutive words, and those that are not used are made again.
    constexpr std::size_t stretch = 256;
    std::array<std::uint64_t, stretch + 2> words;
    const std::span sites(m_layout->sites);
    int flips = 0;
    for (std::size_t first = 0; first < sites.size(); first += stretch) {
        const std::size_t count = std::min(stretch, sites.size() - first);
        Stream stream = read().stream;
        words[0] = stream.older;
        words[1] = stream.newer;
        for (std::uint64_t& word : std::span(words).subspan(2, count)) {
            stream.next();
            word = stream.newer;
        }
        flips += m_layout->hasSteps ? visit<Hot, true>(first, count, beta, bars.data(), words.data())
                                    : visit<Hot, false>(first, count, beta, bars.data(), words.data());
    }
    return flips;
}

/// Visits `count` variables from `first` on, and returns the flips. In a hot sweep the processor cannot predict the
/// verdicts, so every visit does the work of a flip under a mask that is -1 or 0. A cold sweep branches past it.
template <bool Hot, bool HasSteps>
int RuleChain::visit(std::size_t first, std::size_t count, double beta, const std::int64_t* bars,
                     const std::uint64_t* words)
{
    assert(count > 0 && first + count <= m_layout->sites.size());
    // The members are copied to locals, or the compiler would load them again after every store of a byte.
    const double* const costs = m_layout->costs.data();
    std::int64_t* const sums = m_sums.data();
    std::uint8_t* bit = &read().state[first];
    std::int64_t firstSum = sums[m_layout->sites[first].rules[0]];
    double energyChange = 0;
    std::int64_t flips = 0;
    for (const RuleLayout::Site& site : std::span(m_layout->sites).subspan(first, count)) {
        const std::size_t before = *bit;
        firstSum = Hot ? (firstSum & site.carried) + sums[site.fetched] : sums[site.rules[0]];
        const std::int64_t others =
            site.firstCase[before] + sums[site.rules[1]] + sums[site.rules[2]] + sums[site.rules[3]];
        const std::int64_t bar = bars[others + firstSum];
        const std::uint64_t draw = words[1] + words[2];
        // The stream moves on only if the bar is neither `always` nor `never`.
        words += static_cast<std::uint64_t>(bar) < always ? 1 : 0;

        const std::int64_t excess = static_cast<std::int64_t>(draw >> 32) - bar;
        if (Hot || excess <= 2) {
            std::int64_t mask = excess >> 63;
            // A draw within 2 of the bar is judged by the exact rule.
            if (static_cast<std::uint64_t>(excess + 2) <= 4) [[unlikely]]
                mask = passesMetropolis(beta, costs[others + firstSum], static_cast<double>(draw)) ? -1 : 0;
            energyChange += costs[(others + firstSum) & mask];
            firstSum += site.steps[before][0] & mask;
            sums[site.rules[0]] = firstSum;
            for (int link = 1; link < RuleLayout::links; ++link)
                sums[site.rules[link]] += site.steps[before][HasSteps ? link : 0] & mask;
            *bit = static_cast<std::uint8_t>(before ^ (mask & 1));
            flips -= mask;
        }
        ++bit;
    }
    read().stream = {words[0], words[1]};
    read().energyChange += energyChange;
    return static_cast<int>(flips);
}

} // namespace annealscope::book
