#include "annealscope/problem/settling.h"

#include <algorithm>
#include <cmath>

namespace annealscope {
namespace {

/// How far a row's sum can still rise above its least, and fall below its most, without passing a bound.
struct Room {
    double up = 0;
    double down = 0;
    double largest = 0; ///< No bit can be settled while both exceed the largest coefficient.

    [[nodiscard]] bool isTight() const { return std::min(up, down) < largest; }
};

Room roomOf(const Constraint& row)
{
    // With twice the allowance, rounding cannot settle a bit against an answer that the judge would accept.
    Room room{row.most + 2 * row.allowance, 2 * row.allowance - row.least};
    for (std::size_t place = 0; place < row.members.size(); ++place) {
        const double coefficient = row.coefficient(place);
        (coefficient < 0 ? room.up : room.down) += std::abs(coefficient);
        room.largest = std::max(room.largest, std::abs(coefficient));
    }
    return row.softWeight ? Room{INFINITY, INFINITY} : room;
}

} // namespace

Settlement settle(std::span<const Constraint> constraints, int variables)
{
    std::vector<Room> rooms;
    std::vector<int> waiting;
    for (const Constraint& row : constraints) {
        if (rooms.emplace_back(roomOf(row)).isTight())
            waiting.push_back(static_cast<int>(rooms.size()) - 1);
    }
    if (waiting.empty())
        return {};
    std::vector<std::vector<Coupling>> rowsOf(variables);
    for (int index = 0; index < std::ssize(constraints); ++index) {
        for (std::size_t place = 0; const int member : constraints[index].members)
            rowsOf[member].push_back({index, constraints[index].coefficient(place++)});
    }

    Settlement found{SettledBits(variables), std::vector<int>(variables, -1)};
    const auto settleBit = [&](int bit, bool isOn) {
        found.bits[bit] = isOn;
        for (const auto& [index, coefficient] : rowsOf[bit]) {
            Room& room = rooms[index];
            (isOn == (coefficient > 0) ? room.up : room.down) -= std::abs(coefficient);
            if (room.isTight())
                waiting.push_back(index);
        }
    };
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        Room& room = rooms[index];
        if (std::min(room.up, room.down) < 0)
            return {};
        if (!room.isTight())
            continue;
        const Constraint& row = constraints[index];
        room.largest = 0;
        for (std::size_t place = 0; place < row.members.size(); ++place) {
            const double coefficient = row.coefficient(place);
            if (found.bits[row.members[place]].has_value())
                continue;
            if (std::abs(coefficient) > std::min(room.up, room.down)) {
                found.reasons[row.members[place]] = index;
                settleBit(row.members[place], (std::abs(coefficient) > room.up) == (coefficient < 0));
            } else {
                room.largest = std::max(room.largest, std::abs(coefficient));
            }
        }
        if (room.isTight() || std::min(room.up, room.down) < 0)
            waiting.push_back(index);
    }
    return std::ranges::count(found.reasons, -1) < variables ? found : Settlement();
}

} // namespace annealscope
