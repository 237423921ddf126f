#pragma once

#include "model/document/document.h"
#include "model/state/view_state.h"

#include <QTextBrowser>

namespace annealscope {

/// How each passage of a written model multiplies out.
class ExpansionView : public QTextBrowser {
    Q_OBJECT

public:
    ExpansionView(const Document& document, Shared<Focus>& focus);

signals:
    /// With the first byte of the passage that has been clicked.
    void chosen(int byte);

private:
    void pointAt(const QUrl& link);

    Shared<Focus>& m_focus;
    std::shared_ptr<const Problem> m_shown;
    std::optional<int> m_lit;
};

} // namespace annealscope
