#pragma once

#include "annealscope/kinds/qubo/qubo_domain.h"

#include <QString>

#include <stop_token>

namespace annealscope {

/// A model as a file states it, before it is brought into the one form that is annealed.
struct ModelTerms {
    /// A variable with itself is a linear term.
    struct Term {
        int first = 0;
        int second = 0;
        double coefficient = 0;
    };

    std::vector<std::string> labels{};
    std::vector<Term> terms{};
    double offset = 0;
    Vartype vartype = Vartype::Binary;
    /// Maximize: the terms, which are always minimised, are the negative of the author's objective.
    Sense sense = Sense::Minimize;

    /// Labels the variables with consecutive numbers.
    void numberVariables(int count, int first);
    void scale(double factor);
    /// Turns terms that are to be maximised into their negative, unless that has been done.
    void maximize();
};

/// Throws FileError if two variables share a label, or if terms add up past the limit, as no export could then be read.
[[nodiscard]] LabelledQubo toLabelledQubo(const ModelTerms& stated, const std::stop_token& stop = {});

/// The binary model restated over variables of the type. Every variable has a linear term, and these come first.
[[nodiscard]] ModelTerms termsOf(const Qubo& model, Vartype vartype, const std::stop_token& stop = {});

} // namespace annealscope
