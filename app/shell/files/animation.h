#pragma once

#include "model/playback/scene.h"
#include "shell/session/file_jobs.h"
#include "views/board/scene_painter.h"
#include "views/kit/theme.h"
#include "views/plots/sweep_charts.h"

#include <QIODevice>

namespace annealscope {

/// A stretch of one read as an animated GIF: the heatmap beside its energy.
struct Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)

public:
    std::shared_ptr<const Run> run;
    int read = 0;
    std::vector<Hold> holds;
    SweepRange sweeps;
    Display display;
    Theme theme;
    int width = 1280; ///< In pixels. It has the proportions of a slide, 16 to 9.

    /// It replays the read, and needs no widget. Throws FileError, also when stopped.
    void write(QIODevice& out, const FileJobs::Progress& progress, const std::stop_token& stop) const;

    /// The sweeps that get a frame, in order. They lie closest where the read freezes.
    [[nodiscard]] static std::vector<int> framesOf(const Timeline& timeline, SweepRange sweeps);

private:
    [[nodiscard]] QImage drawFrame(const ScenePainter& board, const Moment& moment, const Chart& chart) const;
    void drawEnergy(QPainter& painter, const QRectF& area, const Chart& chart, int sweep) const;
};

} // namespace annealscope
