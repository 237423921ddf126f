#pragma once

#include "io/flags/command_line.h"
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

    /// Its viewpoint and result are unused: the workspace owns those.
    [[nodiscard]] const Experiment& contents() const { return m_contents; }
    [[nodiscard]] const Setup& setup() const { return m_contents.setup; }
    [[nodiscard]] const Settings& settings() const { return setup().settings; }
    [[nodiscard]] const std::shared_ptr<const Problem>& problem() const { return m_problem; }
    /// Null unless the subject is a Sudoku.
    [[nodiscard]] const Board* givens() const { return m_problem->givens(); }
    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

    [[nodiscard]] Gesture beginGesture() { return Gesture(++m_lastGesture); }
    /// An edit that leaves invalid settings is refused, and changes nothing.
    bool edit(const std::function<void(Experiment&)>& change, Gesture gesture = Gesture::None);
    bool editSettings(const std::function<void(Settings&)>& change, Gesture gesture = Gesture::None);
    void setSchedule(const Schedule& schedule, Gesture gesture = Gesture::None);
    /// A listed schedule is stretched to the new length.
    void setSweeps(int sweeps);
    void setGivens(const Board& board, Gesture gesture = Gesture::None);
    void setGiven(int cell, int digit, Gesture gesture = Gesture::None);
    void setDraft(std::optional<State> draft, Gesture gesture = Gesture::None);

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
    void markSubjectSaved(const Subject& saved);
    void markUnsaved();

signals:
    void setupChanged();
    void refused(const QString& reason);

private:
    class Swap;

    void replace(Experiment contents);

    Experiment m_contents;
    Experiment m_saved;
    Provenance m_provenance;
    std::shared_ptr<const Problem> m_problem;
    QUndoStack m_undoStack;
    int m_lastGesture = 0;
};

/// The setup under other settings, but for those that only make sense for its own subject.
[[nodiscard]] Setup withSettings(Setup setup, Settings settings);
/// A setup's name as it is shown. It is the user's text.
[[nodiscard]] QString displayName(const Setup& setup);

} // namespace annealscope
