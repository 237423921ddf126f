#pragma once

#include "shell/session/session.h"

#include <QFrame>

namespace annealscope {

/// Tells of an outcome, a failure or a long job, without getting in the way.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(Session& session, QWidget* host);
};

} // namespace annealscope
