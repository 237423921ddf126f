#pragma once

#include "annealscope/encoding/penalties.h"
#include "annealscope/proof/exact_check.h"
#include "model/document/presets.h"
#include "model/playback/scene.h"

#include <QCoreApplication>

namespace annealscope {

/// The model and its states in words, as plain text. Rows and columns count from 1.
class Descriptions {
    Q_DECLARE_TR_FUNCTIONS(Descriptions)

public:
    [[nodiscard]] static QString family(Family family);
    [[nodiscard]] static QString cell(Shape shape, int cell);
    /// x(1,2,3) for a Sudoku, and otherwise the user's label.
    [[nodiscard]] static QString variable(const Problem& problem, int bit);
    [[nodiscard]] static QString rule(Shape shape, const Rule& rule);
    /// Two lines: what the bit is, and what flipping it would cost.
    [[nodiscard]] static QString bit(const Scene& scene, int bit);
    [[nodiscard]] static QString pair(const Problem& problem, int first, int second);
    /// What the validator makes of a state of the full model.
    [[nodiscard]] static QString judgement(const Problem& problem, StateView state);
    [[nodiscard]] static QString difference(const Scene& scene);
    [[nodiscard]] static QString schedule(const Schedule& schedule);
    [[nodiscard]] static QString preset(Preset preset);
    /// The preset's name, if it is one for this model.
    [[nodiscard]] static QString scheduleName(const Schedule& shaped, const Qubo& model);
    /// The seldom-changed settings that are not the chapter's.
    [[nodiscard]] static QStringList unusualSettings(const Settings& settings);
    /// What tells two columns' settings apart.
    [[nodiscard]] static QString settings(const Settings& settings);
};

} // namespace annealscope
