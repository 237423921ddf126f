#pragma once

#include "shell/session.h"

#include <QFrame>

namespace annealscope {

/// Tells of an outcome, a failure or a long errand, without getting in the way.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(Session& session, QWidget* host);
};

} // namespace annealscope
