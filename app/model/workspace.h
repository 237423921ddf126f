#pragma once

#include "io/reports/csv.h"
#include "model/jobs/adviser.h"
#include "model/jobs/compiler.h"
#include "model/jobs/quantum_evolution.h"
#include "model/jobs/searcher.h"
#include "model/jobs/verifier.h"
#include "model/pages/draft.h"
#include "model/pages/landscape_survey.h"
#include "model/pages/live_run.h"
#include "model/saved_check.h"

namespace annealscope {

/// All the state behind a window. It has no clock: time passes only in tick(), so tests need not wait.
/// changed() and notice() follow those of any part.
class Workspace : public Observable {
    Q_OBJECT

public:
    Workspace();

    Document document;
    Compiler compiler{document};
    Verifier verifier{document};
    Annealer annealer;
    Adviser adviser{annealer};
    Transport transport;
    Replay replay{annealer, transport};
    Searcher searcher;
    Prover prover;
    Draft draft{document, replay, prover};
    ScheduleTrials schedules{document};
    Scanner scanner{document};
    Comparison comparison{document};
    QuantumEvolution quantum{document};
    LandscapeSurvey landscape{replay, prover};

    Shared<Navigation> navigation;
    Shared<Display> display;
    Shared<MatrixOptions> matrix;
    Shared<Focus> focus;
    Shared<Sandbox> sandbox;
    LiveRun liveRun{document, annealer, transport, navigation};
    int solutionsInReport = 2;

    /// Takes in what the workers have sent, and moves whatever is playing.
    void tick(double seconds);
    /// True if tick() has nothing to do until something changes.
    [[nodiscard]] bool isIdle() const;
    /// True while any worker runs.
    [[nodiscard]] bool isBusy() const;

    /// True if the results are of another problem or other settings than the document's.
    [[nodiscard]] bool isStale() const { return annealer.isStale(document.setup()); }
    /// The same, unless they are about to be replaced.
    [[nodiscard]] bool isOutOfDate() const { return isStale() && !liveRun.isBusy(); }
    /// That of the page in view.
    [[nodiscard]] Transport& activeTransport();
    /// `shown` stays, as far as it can, while the next picture is on its way.
    [[nodiscard]] Scene annealScene(const Scene& shown = {}) const;
    /// Those with any reads that the page in view shows.
    [[nodiscard]] std::vector<NamedRun> runsInView() const;

    /// Samples, and plays the first read.
    void run();
    /// What Run means on the page in view.
    void runPage();
    void solveIt();
    /// Goes back from another method to annealing, and runs.
    void annealTheQubo();
    /// Shows feasibility and the objective against the weight of the constraints.
    void scanTheWeight();
    /// Makes the change that the diagnosis has found, and runs again.
    void applyRemedy();
    void stop();
    /// Samples with every read starting from this state at this beta.
    void annealOn(State start, double beta);

    /// The document with the view and the results as they are now. Digesting those takes time, so
    /// it is left to the function, which may be called on any thread.
    [[nodiscard]] std::function<Experiment()> snapshot() const;
    /// Opens it as other work, with its view and its results.
    void restore(const Experiment& saved, Provenance provenance = {});
    /// Drops all results. Those that `saved` has are sampled again and compared, so the document must hold its setup.
    void repeat(const Experiment& saved);
    /// As Document::openProblem() and takeProblem(), and the results of the problem before are dropped.
    void loadInstance(const Setup& setup, Provenance provenance = {});
    void pasteProblem(const Setup& setup);
    /// Replaces the problem by the same as a written model, in one step that can be undone, and shows its editor.
    void editAsModel();
    /// Shows this position of the current run, paused.
    void look(const Viewpoint& viewpoint);

private:
    /// A part that has work done on other threads.
    struct Activity {
        Observable* part;
        std::function<void(double seconds)> poll;
        std::function<bool()> isBusy;
        std::function<void()> stop;
    };

    [[nodiscard]] std::vector<Activity> listActivities();
    /// False while the typed text is not the document's problem. Then `start` is done once it is, or the mistake is
    /// shown.
    [[nodiscard]] bool isReadyFor(void (Workspace::*start)());
    void stopReplay();
    void leaveProblem();
    void noteNewResults();
    void followDocument();
    void takeSearchOutcome(const Run& outcome);
    [[nodiscard]] Viewpoint viewpoint() const;

    std::vector<Activity> m_activities = listActivities();
    SavedCheck m_savedCheck;
    std::shared_ptr<const Problem> m_knownProblem;
    Page m_page = Page::Anneal;
    bool m_isRepeating = false;
    void (Workspace::*m_awaitingText)() = nullptr;
};

} // namespace annealscope
