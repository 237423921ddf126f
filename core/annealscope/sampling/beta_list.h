#pragma once

#include <memory>
#include <span>
#include <vector>

namespace annealscope {

/// An immutable list of betas. A beta that repeats is kept once and copies share the list, so it takes no more
/// memory than it does in a file.
class BetaList {
public:
    /// A beta, and the place after its last repetition.
    struct Plateau {
        double beta = 0;
        std::size_t end = 0;

        bool operator==(const Plateau&) const = default;
    };

    BetaList() = default;
    /// `repeats` has a count for each beta, or is empty.
    explicit BetaList(std::span<const double> betas, std::span<const int> repeats = {});

    [[nodiscard]] std::span<const Plateau> plateaus() const
    {
        return m_plateaus ? std::span(*m_plateaus) : std::span<const Plateau>();
    }
    [[nodiscard]] bool empty() const { return plateaus().empty(); }
    [[nodiscard]] std::size_t size() const { return empty() ? 0 : plateaus().back().end; }
    [[nodiscard]] double operator[](std::size_t place) const;
    [[nodiscard]] std::vector<double> values() const { return stretchedTo(size()); }
    /// With each beta repeated or left out evenly. The last one stays.
    [[nodiscard]] std::vector<double> stretchedTo(std::size_t count) const;

    bool operator==(const BetaList& other) const;

private:
    std::shared_ptr<const std::vector<Plateau>> m_plateaus;
};

} // namespace annealscope
