#pragma once

#include "annealscope/qubo/qubo.h"

namespace annealscope {

/// Collects terms in any order and merges those on the same pair.
/// Throws std::out_of_range for a variable that the model does not have.
class QuboBuilder {
public:
    explicit QuboBuilder(int variables);

    void addOffset(double value) { m_model.m_offset += value; }
    void addLinear(int variable, double coefficient);
    /// A variable paired with itself is linear, as x^2 = x.
    void addQuadratic(int first, int second, double coefficient);
    /// Adds scale * model, term by term.
    void addModel(const Qubo& model, double scale = 1);
    /// Expands the rule's square. A rule of weight 0 adds nothing.
    void addExactlyOne(ExactlyOne rule);

    [[nodiscard]] Qubo build() &&;
    /// The same, but if the other model has the same rules of two or more members and no other pairs, it shares its
    /// pairs. That takes a small part of the time.
    [[nodiscard]] Qubo buildLike(const Qubo& other) &&;

private:
    /// A negative `second` is the complement of a rule's index, and stands for each of that rule's
    /// other members. Spelling them out would triple the time that a 25x25 board takes to build.
    struct Term {
        int first;
        int second;
        double coefficient;
    };

    void check(int variable) const;

    Qubo m_model;
    std::vector<Term> m_terms;
};

} // namespace annealscope
