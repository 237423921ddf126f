#pragma once

#include "model/document/document.h"
#include "model/jobs/prover.h"
#include "model/playback/replay.h"
#include "model/playback/transport.h"

#include "annealscope/run/race.h"

namespace annealscope {

/// Two to four setups side by side, under one transport. Until the user picks their own, they are
/// those of columnsOf().
class Comparison : public Observable {
    Q_OBJECT

public:
    static constexpr int minColumns = 2;

    struct Column {
        explicit Column(Transport& transport) : replay(annealer, transport) {}

        Setup setup;
        std::shared_ptr<const Problem> problem;
        Annealer annealer;
        Replay replay;
        Prover prover;

        [[nodiscard]] bool isStale() const { return annealer.isStale(setup); }
    };

    explicit Comparison(Document& document);

    /// Any column's moment is another one.
    Observable moved;

    [[nodiscard]] int size() const { return static_cast<int>(m_columns.size()); }
    /// By place on screen, which blind mode shuffles.
    [[nodiscard]] Column& column(int place) const { return *m_columns[m_order[place]]; }
    /// In the order of the document.
    [[nodiscard]] const std::vector<std::unique_ptr<Column>>& columns() const { return m_columns; }
    [[nodiscard]] Transport& transport() { return m_transport; }
    [[nodiscard]] const Transport& transport() const { return m_transport; }
    [[nodiscard]] bool isBlind() const { return m_blind; }
    /// True from the shuffle until the columns change, so that they keep their letters when revealed.
    [[nodiscard]] bool isLettered() const { return m_lettered; }
    /// True while any worker runs.
    [[nodiscard]] bool isBusy() const;

    /// True if all columns go for the same goal in the same problem. They then take turns, so that their times compare.
    [[nodiscard]] bool isRace() const;
    /// Of a race whose runs are all complete, in the order of the document.
    [[nodiscard]] const std::optional<Standings>& standings() const { return m_standings; }
    /// What each column of a race is given. With none they go by their proposals.
    [[nodiscard]] std::optional<double> secondsEach() const { return m_secondsEach; }
    [[nodiscard]] bool isTiming() const { return m_timer.isBusy(); }

    /// With none, the usual ones come back.
    void use(std::vector<Setup> columns);
    /// With none, each gets the reads that make its proposals those of the document's own run.
    void setSecondsEach(std::optional<double> seconds);
    void add(const Setup& setup);
    void replace(int place, const Setup& setup);
    void remove(int place);

    /// The same seed gives the same order.
    void shuffleBlind(quint32 seed);
    void reveal();
    /// On a budget of seconds, trials first set each column's reads. It then runs, and replays, like any other.
    void run();
    /// With the reads as they are. A saved result ends its column early, if it had been stopped.
    void repeat(std::span<const std::optional<SavedResult>> saved);
    void stop();
    void clear();
    void poll(double seconds);

private:
    [[nodiscard]] std::vector<Setup> setups() const { return columnsOf(m_document.contents()); }
    void editSetups(const std::function<void(std::vector<Setup>&)>& change);
    using Problems = std::vector<std::shared_ptr<const Problem>>;

    /// Building a problem takes time, so one of these is taken if it fits.
    void sync(Problems built);
    void takeTurns();
    void judge();

    Document& m_document;
    Transport m_transport;
    std::vector<std::unique_ptr<Column>> m_columns;
    std::vector<int> m_order;

    bool m_blind = false;
    bool m_lettered = false;
    std::optional<double> m_secondsEach;
    std::optional<Standings> m_standings;
    Background<std::vector<int>> m_timer;
};

} // namespace annealscope
