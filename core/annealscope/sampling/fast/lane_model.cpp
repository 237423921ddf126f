#include "annealscope/sampling/fast/lane_model.h"

#include "annealscope/qubo/groups.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>

namespace annealscope::fast {
namespace {

constexpr std::size_t maxRuleMembers = 255; // a rule's count is a byte
constexpr std::size_t maxTables = 16;       // each is filled anew for every beta

/// The greatest common divisor of all steps, counted in grains. It is 0 if a step is no whole number of grains.
std::int64_t commonMultiple(std::span<const Link> links, double grain)
{
    constexpr double rounding = 4 * std::numeric_limits<double>::epsilon();
    std::int64_t common = 0;
    for (const Link& link : links) {
        const double grains = std::abs(link.step) / grain;
        if (grains > 1e13)
            return 0;
        const auto whole = std::llround(grains);
        if (std::abs(grains - static_cast<double>(whole)) > rounding * grains)
            return 0;
        if (common != 1)
            common = std::gcd(common, whole);
    }
    return common;
}

/// A unit that every step is a multiple of: the least step, or a decimal of up to six places.
std::optional<double> commonUnit(std::span<const Link> links)
{
    if (links.empty())
        return 1;
    const double least =
        std::abs(std::ranges::min(links, {}, [](const Link& link) { return std::abs(link.step); }).step);
    if (commonMultiple(links, least) != 0)
        return least;
    if (const std::int64_t millionths = commonMultiple(links, 1e-6); millionths != 0)
        return static_cast<double>(millionths) / 1e6;
    return std::nullopt;
}

/// Groups the variables by their linear term. Returns nothing if the rules do not fit the table kernel.
std::optional<std::vector<TableGroup>> tableGroups(const Qubo& model, std::span<const std::vector<Link>> linksOf,
                                                   std::span<const int> ruleSizes, double unit)
{
    std::vector<TableGroup> groups;
    for (int variable = 0; variable < model.size(); ++variable) {
        double topLevel = 0;
        for (const auto& [rule, step] : linksOf[variable]) {
            if (step < 0)
                return std::nullopt;
            topLevel += std::round(step / unit) * (ruleSizes[rule] - 1);
        }
        auto group = std::ranges::find(groups, model.linear(variable),
                                       [&](const TableGroup& known) { return model.linear(known.variables.front()); });
        if (group == groups.end())
            group = groups.emplace(group);
        if (linksOf[variable].size() > LaneModel::tableLinks || topLevel > LaneModel::maxTableLevel
            || groups.size() > maxTables)
            return std::nullopt;
        group->variables.push_back(variable);
        group->topLevel = std::max(group->topLevel, static_cast<int>(topLevel));
    }
    return groups;
}

struct Product {
    TwoSteps steps;
    std::vector<TableGroup> groups;
};

/// Returns nothing unless each variable has at most one rule of the odd step and at most three others, all of the
/// common step, and ProductTable has room for their counts.
std::optional<Product> productOf(const Qubo& model, std::vector<std::vector<Link>> linksOf,
                                 std::span<const int> ruleSizes, TwoSteps steps)
{
    const auto isOdd = [&](const Link& link) { return link.step == steps.odd; };
    for (std::vector<Link>& own : linksOf) {
        if (const auto odd = std::ranges::find_if(own, isOdd); odd != own.end()) {
            steps.topOdd = std::max(steps.topOdd, ruleSizes[odd->target] - 1);
            own.erase(odd);
        }
        if (own.size() >= LaneModel::tableLinks
            || std::ranges::count(own, steps.common, &Link::step) != std::ssize(own))
            return std::nullopt;
    }
    // ProductTable looks the odd rule's count up in one page of 16 entries. The page must hold every count for a
    // variable that is off. For one that is on, it need only reach a count from which turning off is never uphill.
    constexpr int lastEntry = 15;
    const auto fits = [&](const TableGroup& group) {
        const int lastOn = lastEntry - steps.topOdd - 1;
        return lastOn >= 0 && group.topLevel + lastEntry < LaneModel::maxTableLevel
               && (lastOn >= steps.topOdd || model.linear(group.variables.front()) + steps.odd * lastOn >= 0);
    };
    auto groups = tableGroups(model, linksOf, ruleSizes, steps.common);
    return groups && std::ranges::all_of(*groups, fits) ? std::optional(Product{steps, std::move(*groups)})
                                                        : std::nullopt;
}

} // namespace

LaneModel::LaneModel(std::shared_ptr<const Qubo> model) : m_qubo(std::move(model))
{
    const auto fitsAByte = [](const ExactlyOne& rule) { return rule.members.size() <= maxRuleMembers; };
    if (m_qubo->pairsComeFromRules() && std::ranges::all_of(m_qubo->rules(), fitsAByte)) {
        linkRules(m_qubo->rules());
    } else {
        linkPairs();
        // Pairs may be exactly-one rules that were multiplied out, as in an exported Sudoku. Counting those rules gives
        // the same levels, and so the same reads, with a quicker kernel.
        if (const auto cliques = m_kernel == Kernel::Pairs8 ? cliquesOf(*m_qubo, tableLinks) : std::nullopt)
            linkRules(*cliques, m_unit);
    }
    assert(std::ssize(m_linkStart) == size() + 1 && m_linkStart.back() == m_links.size());
}

const std::optional<Narrowing>& LaneModel::narrowing() const
{
    std::call_once(m_narrowingIsMade, [this] { m_narrowing = Narrowing::of(*this); });
    return m_narrowing;
}

void LaneModel::linkRules(std::span<const ExactlyOne> rules, std::optional<double> onlyUnit)
{
    std::vector<std::vector<Link>> linksOf(size());
    std::vector<int> ruleSizes;
    for (const ExactlyOne& rule : rules) {
        if (rule.members.size() < 2)
            continue;
        for (const int member : rule.members)
            linksOf[member].push_back({static_cast<int>(ruleSizes.size()), 2 * rule.weight});
        ruleSizes.push_back(static_cast<int>(rule.members.size()));
    }
    std::vector<Link> steps;
    for (const std::vector<Link>& own : linksOf)
        steps.insert(steps.end(), own.begin(), own.end());
    const std::optional<double> unit = onlyUnit ? onlyUnit : commonUnit(steps);
    auto groups = unit ? tableGroups(*m_qubo, linksOf, ruleSizes, *unit) : std::nullopt;
    if (onlyUnit && !groups)
        return;
    std::optional<Product> product;
    if (!groups && !steps.empty()) {
        const auto [least, most] = std::ranges::minmax(steps, {}, &Link::step);
        if (least.step > 0 && least.step < most.step) {
            product = productOf(*m_qubo, linksOf, ruleSizes, {least.step, most.step});
            if (!product)
                product = productOf(*m_qubo, linksOf, ruleSizes, {most.step, least.step});
        }
    }

    m_links.clear();
    m_linkStart = {0};
    m_targetCount = static_cast<int>(ruleSizes.size());
    m_ruleSizes = std::move(ruleSizes);
    m_grain = unit.value_or(0);
    m_kernel = groups ? Kernel::RuleTable : product ? Kernel::RuleProduct : Kernel::RuleWeighted;

    // The table kernels expect four links a variable. Missing ones lead to new rules that have no other member, and so
    // add nothing to a level.
    for (std::vector<Link>& own : linksOf) {
        if (product && std::ranges::count(own, product->steps.odd, &Link::step) == 0)
            own.push_back({m_targetCount++, product->steps.odd});
        while ((groups || product) && own.size() < tableLinks)
            own.push_back({m_targetCount++, product ? product->steps.common : *unit});
        m_links.insert(m_links.end(), own.begin(), own.end());
        m_linkStart.push_back(m_links.size());
    }
    if (groups) {
        m_groups = std::move(*groups);
        countInUnitsOf(*unit);
    } else if (product) {
        m_groups = std::move(product->groups);
        m_twoSteps = product->steps;
    }
}

void LaneModel::linkPairs()
{
    m_targetCount = size();
    m_links.reserve(2 * m_qubo->pairCount());
    double widest = 0;
    for (int variable = 0; variable < size(); ++variable) {
        double span = 0;
        for (const auto& [other, coefficient] : m_qubo->neighbours(variable)) {
            if (coefficient != 0)
                m_links.push_back({other, coefficient});
            span += std::abs(coefficient);
        }
        m_linkStart.push_back(m_links.size());
        widest = std::max(widest, span);
    }

    if (const auto unit = commonUnit(m_links); unit && std::round(widest / *unit) < 0x1p16) {
        m_kernel = std::round(widest / *unit) < 0x1p8 ? Kernel::Pairs8 : Kernel::Pairs16;
        countInUnitsOf(*unit);
    } else if (widest < 0x1p24
               && std::ranges::all_of(m_links, [](const Link& link) { return link.step == std::floor(link.step); })) {
        m_kernel = Kernel::Pairs32;
        countInUnitsOf(1);
    }
}

void LaneModel::countInUnitsOf(double unit)
{
    m_unit = m_grain = unit;
    for (Link& link : m_links)
        link.step = std::round(link.step / unit);
}

} // namespace annealscope::fast
