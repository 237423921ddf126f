#pragma once

#include <QTextBrowser>

namespace annealscope {

/// The language on one page.
class ReferenceView : public QTextBrowser {
    Q_OBJECT

public:
    ReferenceView();
};

} // namespace annealscope
