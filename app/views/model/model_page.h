#pragma once

#include "model/workspace.h"

#include <QWidget>

namespace annealscope {

/// A state to change by hand, beside the model that scores it.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    explicit ModelPage(Workspace& workspace);
};

} // namespace annealscope
