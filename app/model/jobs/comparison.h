#pragma once

#include "model/document/document.h"
#include "model/jobs/prover.h"
#include "model/playback/replay.h"
#include "model/playback/transport.h"

namespace annealscope {

/// Two to four setups side by side, under one transport. Until the user picks their own, they are
/// the chapter's three puzzles at the document's settings.
class Comparison : public Observable {
    Q_OBJECT

public:
    static constexpr int minColumns = 2;
    static constexpr int maxColumns = 4;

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

    void useFixtures();
    void add(const Setup& setup);
    void replace(int place, const Setup& setup);
    void remove(int place);

    /// The same seed gives the same order.
    void shuffleBlind(quint32 seed);
    void reveal();
    /// A saved result ends its column early, if it had been stopped.
    void run(std::span<const std::optional<SavedResult>> saved = {});
    void stop();
    void clear();
    void poll(double seconds);

private:
    [[nodiscard]] std::vector<Setup> setups() const { return columnsOf(m_document.contents()); }
    void editSetups(const std::function<void(std::vector<Setup>&)>& change);
    using Problems = std::vector<std::shared_ptr<const Problem>>;

    /// Building a problem takes time, so one of these is taken if it fits.
    void sync(Problems built);

    Document& m_document;
    Transport m_transport;
    std::vector<std::unique_ptr<Column>> m_columns;
    std::vector<int> m_order;

    bool m_blind = false;
    bool m_lettered = false;
};

} // namespace annealscope
