#include "views/settings/weight_slider.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

#include <cmath>

namespace annealscope {
namespace {

constexpr int weightSteps = 120;
/// How far each end lies from the weight that the problem opens with.
constexpr double spanOfWeights = 30;

} // namespace

WeightSlider::WeightSlider(Workspace& workspace)
    : m_workspace(workspace), m_slider(slider("weightSlider", tr("The weight of the constraints, from weak to strong"),
                                              [this](int step) { turnTo(step); })),
      m_outcome(new Caption("weightOutcome", 1, 0.95))
{
    auto* name = new Caption("weightName");
    name->say(tr("Weight w"));
    name->fitWidth();
    name->setTerm("Weight");
    name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_slider->setRange(0, weightSteps);
    m_slider->setSingleStep(weightSteps / 40);
    setLayout(
        column({row({name, {m_slider, 1}, numberField(workspace.document, parameterNamed("penalty"))->withWidth(5)}),
                m_outcome},
               0));
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_drag = m_workspace.document.beginGesture(); });
    follow(this, {&workspace.document, &workspace.annealer, &workspace.liveRun}, [this] { refresh(); });
}

void WeightSlider::turnTo(int step)
{
    if (!m_workspace.document.domain().takesPenalty())
        return; // it is about to be hidden
    const double weight =
        format::tidy(m_weakest * std::pow(m_strongest / m_weakest, static_cast<double>(step) / weightSteps));
    m_workspace.liveRun.expectEdit();
    m_workspace.document.editSettings([weight](Settings& settings) { settings.formulation.penalty = weight; },
                                      m_slider->isSliderDown() ? m_drag : Document::Gesture::None);
}

void WeightSlider::refresh()
{
    const Document& document = m_workspace.document;
    const double weight = std::max(document.problem()->penalty(), 1e-9);
    if (std::exchange(m_ranged, document.setup().domain) != document.setup().domain) {
        m_strongest = std::min(weight * spanOfWeights, limits::penalty.most);
        m_weakest = std::min(weight, m_strongest / spanOfWeights) / spanOfWeights;
    }
    if (!m_slider->isSliderDown())
        m_slider->setValue(qRound(
            weightSteps * std::clamp(std::log(weight / m_weakest) / std::log(m_strongest / m_weakest), 0.0, 1.0)));
    tellOutcome();
}

void WeightSlider::tellOutcome()
{
    const Run* run = m_workspace.annealer.run();
    if (!searchesQubo(m_workspace.document.settings()))
        return m_outcome->say(tr("This shapes the QUBO only. The constrained search sets its own weights."),
                              Tone::Muted);
    if (!run || run->tally.size() == 0 || m_workspace.isOutOfDate())
        return m_outcome->say(m_workspace.document.domain().hasObjective()
                                  ? tr("Too weak, and rules break. Too strong, and the objective is not felt.")
                                  : tr("With no objective, only its ratio to the temperature matters."),
                              Tone::Muted);
    const Score score = scoreOf(*run);
    const QString share = format::percent(static_cast<double>(score.feasibleReads) / score.reads);
    if (score.feasibleReads == 0)
        m_outcome->say(tr("No read is feasible."), Tone::Bad);
    else if (!score.bestObjective || run->problem->onlySeeksFeasibility())
        m_outcome->say(tr("%1 feasible").arg(share));
    else
        m_outcome->say(tr("%1 feasible · objective: best %2, mean %3")
                           .arg(share, format::value(*score.bestObjective), format::mean(*score.meanObjective)));
}

} // namespace annealscope
