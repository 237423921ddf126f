#pragma once

#include "annealscope/proof/bit_model.h"

namespace annealscope {

/// A model and its reference, with their variables matched by name.
struct Pairing {
    Pairing(const Domain& modelDomain, const Domain& referenceDomain);

    /// It has been given the reference's variables that it lacks. They cost nothing, as it says nothing of them.
    BitModel model;
    BitModel reference;
    std::vector<NamedVariable> inReference; ///< The reference's variables.
    std::vector<NamedVariable> inModel;     ///< The same, as the model spells them.
    std::vector<std::string> missing;
    int ownBits = 0; ///< Those of the model's variables that the reference does not have.

    /// The reference's state with the values that the model's has. A value outside its range becomes the nearest.
    [[nodiscard]] State asReference(StateView ofModel) const;
    /// True if that changes no value.
    [[nodiscard]] bool isInRange(StateView ofModel) const;
    /// The model, with rows that hold its variables at the values of the reference's state.
    [[nodiscard]] BitModel heldAt(StateView ofReference) const;
};

} // namespace annealscope
