#pragma once

#include "annealscope/qubo/qubo.h"

#include <stop_token>

namespace annealscope {

/// Collects terms in any order and merges those on the same pair.
/// Throws std::out_of_range for a variable that the model does not have, and Stopped once it is told to stop.
class QuboBuilder {
public:
    explicit QuboBuilder(int variables, std::stop_token stop = {});

    void addOffset(double value) { m_model.m_offset += value; }
    void addLinear(int variable, double coefficient);
    /// A variable paired with itself is linear, as x^2 = x.
    void addQuadratic(int first, int second, double coefficient);
    /// Adds scale * a * b for every two of the terms, whose variables differ: the pairs of their sum's square.
    void addProducts(std::vector<Coupling> terms, double scale);
    /// Adds scale * model, term by term.
    void addModel(const Qubo& model, double scale = 1);
    /// Expands the rule's square. A rule of weight 0 adds nothing.
    void addExactlyOne(ExactlyOne rule);

    [[nodiscard]] Qubo build() &&;
    /// The same, but if the other model has the same rules of two or more members and no other pairs, it shares its
    /// pairs. That takes a small part of the time.
    [[nodiscard]] Qubo buildLike(const Qubo& other) &&;

private:
    /// A negative `second` is the complement of a clique's index, and stands for each of that clique's other
    /// members. Spelling them out would triple the time and the memory that a model of squares takes to build.
    struct Term {
        int first;
        int second;
        double coefficient; ///< In a clique, the place of `first` among its members.
    };
    struct Clique {
        std::vector<Coupling> members;
        double scale;
    };

    void addClique(Clique clique);
    void check(int variable) const;

    Qubo m_model;
    std::vector<Term> m_terms;
    std::vector<Clique> m_cliques;
    std::stop_token m_stop;
};

} // namespace annealscope
