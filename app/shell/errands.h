#pragma once

#include "model/background.h"
#include "model/observable.h"

#include <QString>

#include <list>

namespace annealscope {

/// Loading and exporting, on worker threads.
class Errands : public Observable {
    Q_OBJECT

public:
    /// Runs on the window's thread once the work is done. It may be empty.
    using Finish = std::function<void()>;
    using Progress = std::function<void(double share)>;
    /// It must own all that it reads, and may throw Error.
    using Work = std::function<Finish(const Progress& progress, const std::stop_token& stop)>;

    [[nodiscard]] bool isBusy() const { return !m_errands.empty(); }
    /// Of the latest errand, once it has taken long enough to be worth telling; otherwise empty.
    [[nodiscard]] QString title() const;
    [[nodiscard]] double share() const { return isBusy() ? m_errands.back().share : 0; }

    /// It replaces an errand of the same title.
    void start(const QString& title, Work work);
    void cancel();
    void poll(double seconds);

signals:
    void failed(const QString& reason);

private:
    struct Errand {
        QString title;
        Background<std::variant<double, Finish>> job{};
        Finish finish{};
        double share = 0;
        double age = 0;
    };

    std::list<Errand> m_errands;
};

} // namespace annealscope
