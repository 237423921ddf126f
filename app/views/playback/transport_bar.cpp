#include "views/playback/transport_bar.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {
namespace {

constexpr int heatSteps = 200;

} // namespace

TransportBar::TransportBar(Replay& replay, Transport& shared, const Shared<Navigation>& navigation,
                           const PlaybackActions& actions, std::function<void(State, double)> annealOn)
    : m_replay(replay), m_shared(shared), m_navigation(navigation), m_counter(new Caption("counter"))
{
    m_position = slider("position", tr("Sweep"), [this](int sweep) {
        transport().setPlaying(false);
        transport().seek(sweep);
    });
    QStringList speeds;
    for (const double speed : Transport::speeds)
        speeds << (speed == Transport::instant
                       ? tr("Instant")
                       : tr("%1 sweep(s)/s", nullptr, static_cast<int>(speed)).arg(format::value(speed)));
    m_speed = comboBox("speed", tr("Playback speed. It has no effect on the result."), speeds,
                       [this](int index) { transport().setSpeedIndex(index); });
    m_position->setMinimumWidth(ems(this, 8));
    m_counter->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    m_counter->setAlignment(Qt::AlignCenter);
    m_counter->setToolTip(plainTip(tr("A sweep proposes a flip of every free bit once.")));
    QToolButton* play = button(actions.play);
    play->setMinimumWidth(ems(this, 4));
    QBoxLayout* buttons =
        row({button(actions.toStart), asPart(Part::Steps, navigation, button(actions.sweepBack)), play,
             asPart(Part::Steps, navigation, button(actions.sweepForward)), button(actions.toEnd)},
            2);
    m_fineControls = makeFineControls(actions, std::move(annealOn));
    setLayout(column({wrappingRow({buttons, {m_position, 1}, m_counter, asPart(Part::Speed, navigation, m_speed)}, gap),
                      m_fineControls},
                     4));
    follow(this, {&replay.transport(), &shared, &replay, &navigation}, [this] { refresh(); });
}

QWidget* TransportBar::makeFineControls(const PlaybackActions& actions, std::function<void(State, double)> annealOn)
{
    m_read = (new NumberField("read", tr("Read"), tr("The read to watch."), {1, 1}, NumberField::Kind::Whole,
                              [this](double read) { m_replay.watch(static_cast<int>(read) - 1); }))
                 ->withWidth(5);
    const QString handTip =
        tr("Set the temperature yourself from this sweep on. The run is then manual, and still rewinds and replays.");
    m_byHand = checkBox("byHand", tr("β by hand"), handTip, [this](bool on) {
        const Moment* moment = m_replay.moment();
        m_replay.hold(on && moment ? std::optional(format::tidy(moment->beta)) : std::nullopt);
    });
    m_heat = slider("heat", tr("From hot to cold"), [this](int step) {
        m_replay.hold(
            format::tidy(m_sliderRange.hot
                         * std::pow(m_sliderRange.cold / m_sliderRange.hot, static_cast<double>(step) / heatSteps)));
    });
    m_heat->setRange(0, heatSteps);

    m_beta = (new NumberField("heldBeta", QStringLiteral("β"), handTip, limits::beta, NumberField::Kind::Real,
                              [this](double beta) { m_replay.hold(beta); }))
                 ->withWidth(5);
    QPushButton* coolAgain = button(
        "coolAgain", tr("Cool again"), tr("Run a whole cooling, with every read starting from this state at this β."),
        [this, annealOn = std::move(annealOn)] {
            if (const Moment* moment = m_replay.moment())
                annealOn(moment->state, m_replay.heldBetaAfter(moment->sweep).value_or(format::tidy(moment->beta)));
        });
    m_heat->setMinimumWidth(ems(this, 14));
    QWidget* byHand =
        group(wrappingRow({m_byHand,
                           {row({label(tr("hot"), Tone::Muted), {m_heat, 1}, label(tr("cold"), Tone::Muted)}), 1},
                           row({m_beta, coolAgain})}));

    const auto stepper = [this](Part part, const QString& name, std::initializer_list<Item> controls) {
        return asPart(part, m_navigation, group(row({label(name), row(controls, 2)})));
    };
    m_ofSchedule = {group(row({stepper(Part::Temperatures, tr("Temperature"),
                                       {button(actions.temperatureBack), button(actions.temperatureForward)})})),
                    group(row({asPart(Part::Heat, m_navigation, byHand)}))};
    return group(
        wrappingRow({stepper(Part::Steps, tr("Flip"), {button(actions.flipBack), button(actions.flipForward)}),
                     m_ofSchedule.front(),
                     stepper(Part::Reads, tr("Read"), {button(actions.readBack), m_read, button(actions.readForward)}),
                     spacer, m_ofSchedule.back()},
                    2 * gap));
}

void TransportBar::refresh()
{
    const Transport& shown = transport();
    m_position->setEnabled(shown.sweeps() > 0);
    m_position->setRange(0, shown.sweeps());
    m_position->setPageStep(std::max(shown.sweeps() / 20, 1));
    m_position->setValue(shown.sweep());
    m_speed->setCurrentIndex(shown.speedIndex());

    QStringList counters;
    if (shown.sweeps() > 0)
        counters << tr("sweep %1/%2").arg(shown.sweep()).arg(shown.sweeps());
    if (shown.visit() > 0)
        counters << tr("bit %1/%2").arg(shown.visit()).arg(shown.visitsPerSweep());
    m_counter->say(counters.join(tr(", ")));
    m_counter->setTerm(counters.isEmpty() ? nullptr : "Sweep");
    // As wide as it will get, so that the slider keeps its length while it plays.
    m_counter->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("sweep %1/%2").arg(shown.sweeps()).arg(shown.sweeps())) + gap);
    m_counter->fitWidth();
    m_fineControls->setVisible(
        m_navigation->page == Page::Anneal
        && std::ranges::any_of(std::array{Part::Steps, Part::Temperatures, Part::Reads, Part::Heat},
                               [this](Part part) { return m_navigation->shows(part); }));
    refreshFineControls();
}

void TransportBar::refreshFineControls()
{
    const Run* run = m_replay.annealer().run();
    m_fineControls->setEnabled(run != nullptr);
    for (QWidget* control : std::as_const(m_ofSchedule))
        control->setVisible(!run || run->followsSchedule());
    m_read->setValue(run ? std::optional<double>(m_replay.read() + 1) : std::nullopt);
    const int sweep = m_replay.transport().sweep();
    const std::optional<double> held = m_replay.heldBetaAfter(sweep);
    m_byHand->setChecked(held.has_value());
    if (!run) {
        m_beta->setValue({});
        return;
    }
    m_read->setLimit({1, static_cast<double>(run->settings.reads)});
    m_sliderRange = run->problem->defaultRange();
    const double beta = held.value_or(format::tidy(run->plan->betas[std::max(sweep - 1, 0)]));
    m_beta->setValue(beta);
    if (!m_heat->isSliderDown() && m_sliderRange.cold > m_sliderRange.hot) {
        const double share = std::log(beta / m_sliderRange.hot) / std::log(m_sliderRange.cold / m_sliderRange.hot);
        m_heat->setValue(qRound(std::clamp(share, 0.0, 1.0) * heatSteps));
    }
}

} // namespace annealscope
