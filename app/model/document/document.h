#pragma once

#include "io/experiment/page_runs.h"
#include "io/flags/command_line.h"
#include "io/problem_kind.h"
#include "model/state/observable.h"

#include <QUndoStack>

#include <limits>

namespace annealscope {

/// What the user has made, with its undo history. Its settings always validate.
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
    /// It changes when other work is opened.
    [[nodiscard]] int identity() const { return m_identity; }
    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

    [[nodiscard]] Gesture beginGesture() { return Gesture(++m_lastGesture); }
    /// An edit that leaves invalid settings is refused, and changes nothing.
    bool edit(const std::function<void(Experiment&)>& change, Gesture gesture = Gesture::None);
    bool editSettings(const std::function<void(Settings&)>& change, Gesture gesture = Gesture::None);
    /// For settings that the program chose for this subject alone. The next one gets the user's own back.
    bool lendSettings(const Settings& lent);
    /// Without what has been lent.
    [[nodiscard]] Settings ownSettings() const;
    /// A listed schedule is stretched to a new number of sweeps.
    void setParameter(const Parameter& parameter, std::optional<double> value);
    [[nodiscard]] std::optional<double> valueOf(const Parameter& parameter) const;
    void setSchedule(const Schedule& schedule, Gesture gesture = Gesture::None);
    /// Takes another subject, as an edit that can be undone.
    void pasteSubject(const Subject& subject);
    /// Takes what its file holds now, as an edit that can be undone.
    void reload(const Subject& subject);
    /// These three need a kind that allows it. Past a limit they say so, and change nothing.
    void editMap(const MapEdit& change);
    void resize(double size);
    void soften(int constraint, std::optional<double> weight);
    /// With none it has the penalty again.
    void setFamilyWeight(int family, std::optional<double> weight);
    /// For a domain that has givens.
    void setGivens(StateView givens, Gesture gesture = Gesture::None);
    void setDraft(std::optional<State> draft, Gesture gesture = Gesture::None);

    /// Spares building it here, if the next subject and formulation are its own.
    void offerProblem(std::shared_ptr<const Problem> problem) { m_offered = std::move(problem); }
    /// Replaces everything.
    void reset(Experiment contents, Provenance provenance = {});
    /// Replaces the subject and the states that belong to it. Pins, columns and any settings that
    /// the user has changed stay.
    void loadSubject(Setup setup, Provenance provenance = {});

    [[nodiscard]] bool isModified() const { return m_contents != m_saved; }
    /// True if loadSubject would drop something unsaved.
    [[nodiscard]] bool hasUnsavedSubject() const;
    /// True if a plain puzzle file would hold all that is unsaved.
    [[nodiscard]] bool differsOnlyInSubject() const;
    void markSaved(Experiment saved);
    void markSubjectSaved(const Setup& saved);
    void markUnsaved();

signals:
    void setupChanged();

private:
    class Swap;

    void replace(Experiment contents);
    void setSubject(Experiment& edited, const Subject& subject) const;
    void tryEdit(const std::function<std::optional<Subject>()>& make);

    Experiment m_contents;
    Experiment m_saved;
    Provenance m_provenance;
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
};

/// A setup's name as it is shown, on one line. It is the user's text.
[[nodiscard]] QString displayName(const Setup& setup);

} // namespace annealscope
