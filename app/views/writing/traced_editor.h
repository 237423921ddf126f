#pragma once

#include "annealscope/kinds/ampl/tracing.h"
#include "model/jobs/compiler.h"
#include "model/pages/draft.h"
#include "views/writing/code_editor.h"

namespace annealscope {

/// The editor, tied to the QUBO. The passage at the cursor or under the mouse is lit everywhere, and so are the
/// passages of whatever is pointed at elsewhere. The margin has each line's share of the energy.
class TracedEditor : public CodeEditor {
    Q_OBJECT

public:
    TracedEditor(const Draft& draft, const Compiler& compiler, Shared<Focus>& focus);

    /// Puts the cursor at this byte of the text.
    void goTo(int byte);
    /// What the right margin says beside a line, which counts from 0.
    [[nodiscard]] QString marginText(int line) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct LineShare {
        PassageShare share;
        bool isOfRows = false;
    };

    void findPassages();
    void refreshMarks();
    [[nodiscard]] std::vector<int> litPassages() const;
    [[nodiscard]] QTextCursor mistakeCursor() const;
    void lightAt(const QTextCursor& place);
    void paintMargin(QWidget& margin);

    const Draft& m_draft;
    const Compiler& m_compiler;
    Shared<Focus>& m_focus;
    QWidget* m_numbers;
    QWidget* m_energies;
    std::shared_ptr<const Problem> m_traced;
    std::vector<QTextCursor> m_passages; ///< They move with the text, so they hold while a line is half typed.
    std::map<int, LineShare> m_shares;
};

} // namespace annealscope
