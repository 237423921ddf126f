#pragma once

#include "annealscope/kinds/graph.h"
#include "annealscope/problem/domain.h"
#include "annealscope/settings/limits.h"

#include <QString>

namespace annealscope {

/// One number of an instance, such as an item's value.
struct Datum {
    static constexpr std::size_t mostOfBit = 8;

    QString title;
    double value = 0;
    Limit limit;
    /// The instance with another value within the limit. It refers to the domain that the datum came from.
    std::function<SharedDomain(double)> changedTo;
    bool isWhole = false;
};

/// What the user does to a graph or a map.
struct MapEdit {
    enum class Action : std::uint8_t { Move, Add, Remove, Link };

    Action action = Action::Move;
    std::vector<Point> places{}; ///< Of all vertices, as they are drawn.
    int vertex = 0;
    int other = 0; ///< Link joins the two, or parts them.
    Point place{};
};

/// The changes that the window offers for a kind of problem. Each gives a new instance. By default there are none.
class Editing {
public:
    virtual ~Editing() = default;

    /// For a domain that has givens: the same with these instead.
    [[nodiscard]] virtual SharedDomain withGivens(const Domain& /*domain*/, StateView /*givens*/) const { return {}; }

    /// The number that belongs to the whole instance and to none of its bits, such as a colouring's colours.
    [[nodiscard]] virtual std::optional<Datum> sizeOf(const Domain& /*domain*/) const { return {}; }
    /// The numbers that belong to one of the problem's own bits: at most Datum::mostOfBit.
    [[nodiscard]] virtual std::vector<Datum> dataOf(const Domain& /*domain*/, int /*bit*/) const { return {}; }
    [[nodiscard]] virtual bool allows(const Domain& /*domain*/, MapEdit::Action /*action*/) const { return false; }
    /// For an action that it allows. Throws Error past a limit.
    [[nodiscard]] virtual SharedDomain edited(const Domain& /*domain*/, const MapEdit& /*edit*/) const { return {}; }
    /// With the constraint soft at this weight, or hard; null if this kind's are as they are.
    [[nodiscard]] virtual SharedDomain softened(const Domain& /*domain*/, int /*constraint*/,
                                                std::optional<double> /*weight*/) const
    {
        return {};
    }
    [[nodiscard]] virtual bool canSoften() const { return false; }
};

} // namespace annealscope
