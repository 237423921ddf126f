#pragma once

#include "io/setup/experiment.h"

#include <set>

// What the user is looking at. It lives here, not in widgets, so that the lesson can set it and
// the window can be rebuilt in another language without losing it.

namespace annealscope {

enum class MatrixForm : std::uint8_t { List, Triangular, Symmetric };

/// The controls that can be out of sight. Those from SolveIt on are the details.
enum class Part : std::uint8_t {
    Puzzles,
    Run,
    Pages,
    Transport,
    Results,
    Tabs,
    Families,
    States,
    Table,
    Options,
    Columns,
    Blind,
    Landscape,
    SolveIt,
    Modes,
    Steps,
    Temperatures,
    Reads,
    Speed,
    Heat
};

[[nodiscard]] bool suits(ResultsTab tab, const Domain& domain);

struct Navigation {
    Page page = Page::Anneal;
    ResultsTab annealTab = ResultsTab::Runs;
    ModelTab modelTab = ModelTab::Matrix;
    SchedulesTab schedulesTab = SchedulesTab::Pinned;
    ResultsTab compareTab = ResultsTab::Runs;
    bool showsRareSettings = false;
    bool showsTemperature = true; ///< The schedule editor's axis: T, as on the Anneal page, rather than beta.

    bool showsLandscape = false; ///< In place of the energy plot.
    bool showsDetails = false;
    bool showsReference = false;          ///< Of the language, beside the editor.
    bool showsCounterexample = true;      ///< If there is one, in place of the model's own picture and its Q.
    std::optional<std::set<Part>> only{}; ///< What a lesson's task needs, in place of the usual parts.

    [[nodiscard]] bool shows(Part part) const
    {
        return showsDetails || (only ? only->contains(part) : part < Part::SolveIt);
    }
    bool operator==(const Navigation&) const = default;
};

struct MatrixOptions {
    MatrixForm form = MatrixForm::Symmetric;
    bool afterFixing = false;
    bool includesConstant = true;

    bool operator==(const MatrixOptions&) const = default;
};

/// A passage of a written model, with what it has become.
struct LitPassage {
    int index = 0;
    std::weak_ptr<const Problem> problem;
    std::vector<int> bits;
    std::optional<Qubo> terms; ///< Nothing if they are too many to work out at a movement of the mouse.
};

/// What is being pointed at, as variables of the full model. The board and the matrix share it.
struct Focus {
    std::optional<int> bit{};
    std::optional<int> partner{}; ///< The other end of a pair.
    std::optional<int> constraint{};
    std::shared_ptr<const LitPassage> passage{};

    /// This one, if it is on that passage already.
    [[nodiscard]] Focus on(const std::shared_ptr<const Problem>& problem, int index) const;
    [[nodiscard]] bool fits(const Problem& problem) const
    {
        return bit < problem.full().size() && partner < problem.full().size()
               && constraint < std::ssize(problem.domain().statement.constraints)
               && (!passage || passage->problem.lock().get() == &problem);
    }

    bool operator==(const Focus&) const = default;
};

/// One exactly-one rule on its own.
struct Sandbox {
    static constexpr int minBits = 2;
    static constexpr int maxBits = 9;

    int size = minBits;
    double weight = 1;
    unsigned bits = 0; ///< x1 is the highest, so that counting up runs down the truth table.

    [[nodiscard]] unsigned maskOf(int bit) const { return 1U << static_cast<unsigned>(size - 1 - bit); }
    [[nodiscard]] int bitsOn() const;
    [[nodiscard]] State state() const;
    [[nodiscard]] Qubo model() const;
    /// The penalty from its square, and from the coefficients that the builder expands it into.
    [[nodiscard]] double squared() const { return weight * (bitsOn() - 1) * (bitsOn() - 1); }
    [[nodiscard]] EnergyParts expanded() const { return model().energyParts(state()); }
    bool operator==(const Sandbox&) const = default;
};

} // namespace annealscope
