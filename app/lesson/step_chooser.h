#pragma once

#include "views/kit/caption.h"

#include <QComboBox>

namespace annealscope {

/// The title of a lesson's step or a lab's task, in full, beside a short list that leads to the others.
class StepChooser : public QWidget {
    Q_OBJECT

public:
    StepChooser(const char* id, const QString& name, std::function<void(int)> choose);

    void setSteps(const QStringList& titles, int current);

private:
    Caption* m_title;
    QComboBox* m_list;
};

} // namespace annealscope
