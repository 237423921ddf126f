#pragma once

#include "io/experiment/page_runs.h"
#include "io/flags/command_line.h"
#include "io/kinds/problem_kind.h"
#include "model/document/archive.h"
#include "model/state/observable.h"

#include <QUndoStack>

#include <limits>

namespace annealscope {

/// What the user has made, with its undo history. Its settings always validate.
///
/// Once open() has begun a piece of work, only a step of the undo stack can change the contents, or complete itself.
/// The work is modified exactly when they differ from what a file holds, and the title's mark, the recovery copy and
/// the questions all go by that. So no change, wherever it comes from, needs to see to any of those.
class Document : public Observable {
    Q_OBJECT

public:
    /// Consecutive edits of one gesture, such as a drag, undo as one.
    enum class Gesture : std::int32_t { None = -1, Last = std::numeric_limits<std::int32_t>::max() };

    Document();

    /// Its viewpoint and results are unused: the workspace owns those.
    [[nodiscard]] const Experiment& contents() const { return m_contents; }
    [[nodiscard]] const Setup& setup() const { return m_contents.setup; }
    [[nodiscard]] const Settings& settings() const { return setup().settings; }
    [[nodiscard]] const std::shared_ptr<const Problem>& problem() const { return m_problem; }
    [[nodiscard]] const Domain& domain() const { return m_problem->domain(); }
    [[nodiscard]] const ProblemKind& kind() const { return kindOf(domain()); }
    [[nodiscard]] Schedule curve() const { return m_problem->curveOf(settings().schedule); }
    /// True if the problem is a model as text, which has an editor.
    [[nodiscard]] bool isWritten() const;
    /// What the editor of a written model shows.
    [[nodiscard]] QString text() const;
    /// The problem as a plain file would hold it, with whatever has been typed.
    [[nodiscard]] std::optional<PlainFile> plainFile() const;
    /// It changes when other work is opened.
    [[nodiscard]] int identity() const { return m_identity; }
    [[nodiscard]] Provenance provenance() const;
    /// The instance as the file of its provenance holds it.
    [[nodiscard]] SharedDomain instanceInFile() const { return Archive::fetch(*m_instanceInFile); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

    [[nodiscard]] Gesture beginGesture() { return Gesture(++m_lastGesture); }
    /// The edits that `act` makes belong to this gesture.
    void within(Gesture gesture, const std::function<void()>& act);
    /// An edit that leaves invalid settings is refused, and changes nothing.
    bool edit(const std::function<void(Experiment&)>& change, Gesture gesture = Gesture::None);
    bool editSettings(const std::function<void(Settings&)>& change, Gesture gesture = Gesture::None);
    /// For settings that the program chose for this instance alone. The next one gets the user's own back.
    bool lendSettings(const Settings& lent);
    /// Without what has been lent.
    [[nodiscard]] Settings ownSettings() const;
    /// A listed schedule is stretched to a new number of sweeps.
    void setParameter(const Parameter& parameter, std::optional<double> value);
    void setSchedule(const Schedule& schedule, Gesture gesture = Gesture::None);
    /// Replaces the problem by a pasted one, and restores the user's own settings.
    void pasteInstance(const SharedDomain& instance);
    /// Takes another version of the same problem.
    void updateInstance(const SharedDomain& instance);
    /// True if that would drop a text that is half typed, or states that the user has made, as they have another
    /// length.
    [[nodiscard]] bool wouldDropStates(const SharedDomain& instance) const;
    /// Takes another problem, and drops the states of this one. Pins, columns and any settings that the user has
    /// changed stay.
    void takeProblem(const Setup& setup, Provenance provenance = {});
    /// Takes other contents altogether.
    void takeContents(Experiment contents);
    /// These three need a kind that allows it. Past a limit they say so, and change nothing.
    void editMap(const MapEdit& change, Gesture gesture = Gesture::None);
    void resize(double size);
    void soften(int constraint, std::optional<double> weight);
    /// With none it has the penalty again.
    void setFamilyWeight(int family, std::optional<double> weight);
    /// For a domain that has givens.
    void setDatum(int bit, std::size_t index, double value);
    void setGivens(StateView givens, Gesture gesture = Gesture::None);
    void setDraft(std::optional<State> draft, Gesture gesture = Gesture::None);
    /// For a written model. The problem stays as it is, until takeCompiled() brings that of the new text.
    void type(const QString& text, Gesture gesture = Gesture::None);
    /// This completes the step that typed the text, and is no step of its own.
    void takeCompiled(const std::shared_ptr<const Problem>& problem, const Settings& settings);

    /// Spares building it here, if the next instance and formulation are its own.
    void offerProblem(std::shared_ptr<const Problem> problem) { m_offered = std::move(problem); }
    /// Begins other work, with no history. Whoever calls it must have asked about what is unsaved.
    void open(Experiment contents, Provenance provenance = {});
    /// As takeProblem(), for a problem that a file or an example holds, and which therefore needs no saving. In a lab
    /// it does need that, as it becomes a part of the hand-in.
    void openProblem(const Setup& setup, Provenance provenance = {});

    [[nodiscard]] bool isModified() const { return m_version != m_saved; }
    /// True if openProblem() would drop an instance or a state that is not saved.
    [[nodiscard]] bool hasUnsavedInstance() const;
    /// True if a plain puzzle file would hold all that is unsaved.
    [[nodiscard]] bool differsOnlyInInstance() const;
    /// These tell it what a file now holds: an experiment file, a plain one, or that of its provenance.
    void markSaved(Experiment saved);
    void markInstanceSaved(const Setup& saved);
    void markFileChanged(const SharedDomain& instance);
    /// No file holds this work.
    void markUnsaved();

signals:
    void setupChanged();

private:
    class Swap;

    void push(Experiment contents, Gesture gesture = Gesture::None);
    void show(Archive::Version version);
    [[nodiscard]] std::shared_ptr<const Problem> problemFor(const Setup& setup);
    [[nodiscard]] Experiment withProblem(const Setup& setup) const;
    void setProvenance(Provenance provenance, const SharedDomain& instance);
    void setSavedInstance(const QString& name, const SharedDomain& instance);
    void setInstance(Experiment& edited, const SharedDomain& instance) const;
    void tryEdit(const std::function<SharedDomain()>& make, Gesture gesture = Gesture::None);
    void setValue(const Datum& datum, double value);

    Experiment m_contents;
    Archive m_archive;
    Archive::Version m_version; ///< Of the contents.
    std::optional<Archive::Version> m_saved;
    Provenance m_provenance; ///< Without its instance, which is the next member.
    std::shared_ptr<Archive::Instance> m_instanceInFile;
    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const Problem> m_offered;
    struct Loan {
        Settings own;
        Settings lent;
    };
    std::optional<Loan> m_loan;
    QUndoStack m_undoStack;
    int m_identity = 0;
    int m_lastGesture = 0;
    Gesture m_enclosingGesture = Gesture::None;
};

/// A setup's name as it is shown, on one line. It is the user's text.
[[nodiscard]] QString displayName(const Setup& setup);

} // namespace annealscope
