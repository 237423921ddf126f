#pragma once

#include "annealscope/mathprog/polynomial.h"
#include "annealscope/problem/domain.h"

#include <array>
#include <cstdint>
#include <optional>

namespace annealscope::mathprog {

/// The variables of one `var` statement, which are consecutive.
struct Array {
    std::string name;
    int first = 0;
    int arity = 0;
    std::vector<std::vector<std::string>> subscripts{}; ///< Of each member.

    [[nodiscard]] int size() const { return static_cast<int>(subscripts.size()); }
};

/// A stretch of the text that has a part of its own in the QUBO: a `var` statement, a constraint, or one summand of
/// the objective.
struct Passage {
    enum class Role : std::uint8_t { Variables, Objective, Rows };

    Role role = Role::Objective;
    Span span{};
    /// For a short summand with a bit's square in it: its terms before x^2 becomes x.
    Polynomial multipliedOut{};
};

/// What a model's pairs, or a comment in it, say about how to draw one of its arrays.
struct Figure {
    enum class Kind : std::uint8_t {
        Vertices, ///< The first index is a vertex. A second one is its colour.
        Edges,    ///< The two indices are the ends of an edge.
        Tour,     ///< The first index is a vertex, and the second its stop on a round trip.
        Timeline  ///< The last index of a bit is the time at which something starts. An integer is that time itself.
    };

    Kind kind = Kind::Vertices;
    int array = 0;
    std::vector<std::string> vertices{};
    std::vector<std::array<double, 2>> places{}; ///< Empty if they are left to the picture.
    std::vector<std::array<int, 2>> edges{};
    std::vector<double> durations{}; ///< For a timeline: of each member of the array.
};

/// A model with every index spelled out and every product multiplied out. Its degree may be any.
struct Expansion {
    struct Variable {
        std::string name{};
        double least = 0; ///< Whole, or infinite.
        double most = 1;
        int passage = 0;
        Span span{}; ///< Of its name in its declaration.
    };
    struct Row {
        std::string name;
        std::string family;
        Polynomial sum; ///< It has no constant.
        double least = 0;
        double most = 0;
        int passage = 0;
        std::optional<double> softWeight{};
    };
    struct Summand {
        Polynomial terms;
        int passage = 0;
    };

    std::vector<Variable> variables{};
    std::vector<Array> arrays{};
    std::vector<Summand> objective{};
    bool maximises = false;
    std::vector<Row> rows{};
    std::vector<Passage> passages{};
    std::vector<Dial> dials{};
    std::optional<Figure> figure{};
    std::vector<Remark> notes{};
};

/// Throws Mistake and Stopped.
[[nodiscard]] Expansion expand(std::string_view text, Budget& budget);

} // namespace annealscope::mathprog
