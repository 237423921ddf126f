#pragma once

#include "model/workspace.h"
#include "views/kit/figure_row.h"

namespace annealscope {

/// The numbers at the cursor. Inside a sweep they are those of the one flip.
class Readout : public QWidget {
    Q_OBJECT

public:
    explicit Readout(const Workspace& workspace);

private:
    void refresh();
    void showSweep(const std::optional<Moment>& moment);
    void showFlip(const Moment& moment, const Run& run);
    [[nodiscard]] static Figure energyFigure(const QString& value);
    [[nodiscard]] static Figure betaFigure(const QString& value);

    const Workspace& m_workspace;
    FigureRow* m_figures;
    Caption* m_remark;
};

} // namespace annealscope
