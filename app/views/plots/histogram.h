#pragma once

#include "annealscope/run/run.h"
#include "views/plots/energy_bins.h"
#include "views/plots/plot.h"

namespace annealscope {

/// The axes of one histogram, or of several that are to compare.
struct HistogramScale {
    EnergyBins bins{};
    int tallest = 0;
    std::optional<double> reference{}; ///< A value to mark, which another search has reached.

    /// Null runs are left out.
    [[nodiscard]] static HistogramScale of(std::span<const Run* const> runs, std::optional<double> reference = {});
};

/// The final energies of a run's reads.
class Histogram : public Plot {
    Q_OBJECT

public:
    Histogram();

    /// `run` may be null. The bar of the watched read is marked, if there is one.
    void setRun(const Run* run, const HistogramScale& scale, std::optional<int> watchedRead, const QString& notice);
    /// Makes the bars something to click.
    void onChosen(std::function<void(int firstRead)> choose);

    /// The bars.
    [[nodiscard]] int itemCount() const override { return static_cast<int>(m_bars.size()); }
    [[nodiscard]] SpokenItem item(int index) const override;
    [[nodiscard]] int currentItem() const override { return m_watchedBin.value_or(-1); }

protected:
    void paintOverlay(QPainter& painter, const Theme& theme) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Bar {
        int count = 0;
        int successes = 0;
        int broken = 0;    ///< Infeasible, where that is not what every miss is.
        int firstRead = 0; ///< Of the best kind among its reads.
    };

    void fillBars(const Run& run);
    [[nodiscard]] std::optional<int> binAt(QPointF pixel) const;
    [[nodiscard]] QString noteOn(int bin) const;

    EnergyBins m_bins;
    std::optional<double> m_reference;
    bool m_showsObjective = false;
    std::vector<Bar> m_bars;
    std::optional<int> m_watchedBin;
    std::optional<QPointF> m_mouse;
    std::function<void(int)> m_choose;
};

} // namespace annealscope
