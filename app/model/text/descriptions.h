#pragma once

#include "model/document/presets.h"
#include "model/playback/scene.h"

#include <QCoreApplication>

namespace annealscope {

/// The model and its states in words, as plain text.
class Descriptions {
    Q_DECLARE_TR_FUNCTIONS(Descriptions)

public:
    [[nodiscard]] static QString variable(const Problem& problem, int bit);
    [[nodiscard]] static QString constraint(const Problem& problem, int index);
    /// Two lines: what the bit is, and what flipping it would cost.
    [[nodiscard]] static QString bit(const Scene& scene, int bit);
    [[nodiscard]] static QString pair(const Problem& problem, int first, int second);
    /// What the validator makes of a state of the full model.
    [[nodiscard]] static QString judgement(const Problem& problem, StateView state);
    [[nodiscard]] static QString difference(const Scene& scene);
    [[nodiscard]] static QString schedule(const Schedule& schedule);
    [[nodiscard]] static QString preset(Preset preset);
    /// The preset's name, if it is one for this model.
    [[nodiscard]] static QString scheduleName(const Schedule& shaped, const Problem& problem);
    /// The seldom-changed settings that are not the chapter's.
    [[nodiscard]] static QStringList unusualSettings(const Settings& settings);
    [[nodiscard]] static QString method(const Settings& settings);
    /// Its settings, as far as they have values.
    [[nodiscard]] static QStringList methodSettings(const MethodChoice& method);
    /// How a constraint of this form has become terms.
    [[nodiscard]] static QString form(const Penalty& penalty);
    /// Those of an LP file are the user's text.
    [[nodiscard]] static QString family(const Domain& domain, const std::string& family);
    /// What tells two columns' settings apart.
    [[nodiscard]] static QString settings(const Settings& settings);

private:
    /// Empty at its default.
    [[nodiscard]] static QString changeOf(const Parameter& parameter, const Settings& settings);
};

} // namespace annealscope
