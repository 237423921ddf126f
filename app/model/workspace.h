#pragma once

#include "model/jobs/comparison.h"
#include "model/jobs/scanner.h"
#include "model/jobs/schedule_lab.h"
#include "model/jobs/searcher.h"
#include "model/playback/scene.h"

namespace annealscope {

enum class Severity : std::uint8_t { Information, Warning, Failure };

/// All the state behind a window. It has no clock: time passes only in tick(), so tests need not wait.
/// changed() follows a change in any part.
class Workspace : public Observable {
    Q_OBJECT

public:
    Workspace();

    Document document;
    Annealer annealer;
    Replay replay{annealer};
    Transport transport;
    Searcher searcher;
    Prover prover;
    ScheduleLab lab{document};
    Scanner scanner{document};
    Comparison comparison{document};

    Shared<Navigation> navigation;
    Shared<Display> display;
    Shared<MatrixOptions> matrix;
    Shared<Focus> focus;
    Shared<Sandbox> sandbox;
    int solutionsInReport = 2;

    /// Takes in what the workers have sent, and moves whatever is playing.
    void tick(double seconds);
    /// True if tick() has nothing to do until something changes.
    [[nodiscard]] bool isIdle() const;

    /// True if the results are of another puzzle or other settings than the document's.
    [[nodiscard]] bool isStale() const;
    /// True if stop() would end sampling or a check.
    [[nodiscard]] bool canStop() const;
    /// That of the page in view.
    [[nodiscard]] Transport& activeTransport();
    [[nodiscard]] std::optional<Moment> moment() const;
    [[nodiscard]] Scene annealScene() const;
    /// The Model page's state: the one made by hand, else the cursor's, else the bare givens.
    [[nodiscard]] State draftState() const;
    [[nodiscard]] Scene draftScene() const;

    /// Samples, and plays the first read.
    void run();
    /// What Run means on the page in view.
    void runPage();
    void solveIt();
    void stop();
    /// Plays the read from its start.
    void playRead(int read);
    /// To the next or previous sweep after which beta changes.
    void stepTemperature(bool forward);
    /// Puts a solution on the Model page. If sampling has found none, the exact check is asked.
    void takeSolution();
    /// Samples with every read starting from the Model page's state at this beta.
    void annealOnFromDraft(double beta);

    /// The document with the view and the results, for saving.
    [[nodiscard]] Experiment experiment() const;
    /// Replaces everything. If there is a saved result, it is sampled again and compared.
    void restore(const Experiment& saved, Provenance provenance = {});
    void loadSubject(Setup setup, Provenance provenance = {});
    /// Shows this position of the current run, paused.
    void look(const Viewpoint& viewpoint);

signals:
    /// Plain text for the user.
    void notice(annealscope::Severity severity, const QString& text);

private:
    void followDocument();
    void takeSearchOutcome(const Run& outcome);
    void checkSavedResult();
    [[nodiscard]] Scene withReference(Scene scene) const;

    bool m_awaitsSolution = false;
    std::optional<SavedResult> m_resultToCheck;
    std::shared_ptr<const Problem> m_knownProblem;
};

} // namespace annealscope
