#include "annealscope/sampling/beta_list.h"

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace annealscope {

BetaList::BetaList(std::span<const double> betas, std::span<const int> repeats)
{
    assert(repeats.empty() || repeats.size() == betas.size());
    std::vector<Plateau> found;
    for (std::size_t index = 0; index < betas.size(); ++index) {
        if (found.empty() || found.back().beta != betas[index])
            found.push_back({betas[index], found.empty() ? 0 : found.back().end});
        found.back().end += repeats.empty() ? 1 : repeats[index];
    }
    m_plateaus = std::make_shared<const std::vector<Plateau>>(std::move(found));
}

double BetaList::operator[](std::size_t place) const
{
    assert(place < size());
    return std::ranges::upper_bound(*m_plateaus, place, {}, &Plateau::end)->beta;
}

std::vector<double> BetaList::stretchedTo(std::size_t count) const
{
    assert(count == 0 || !empty());
    std::vector<double> betas(count);
    auto plateau = plateaus().begin();
    for (std::uint64_t step = 0; step < count; ++step) {
        while (plateau->end <= ((step + 1) * size() - 1) / count)
            ++plateau;
        betas[step] = plateau->beta;
    }
    return betas;
}

bool BetaList::operator==(const BetaList& other) const
{
    return m_plateaus == other.m_plateaus || std::ranges::equal(plateaus(), other.plateaus());
}

} // namespace annealscope
