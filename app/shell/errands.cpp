#include "shell/errands.h"

#include "io/error.h"

namespace annealscope {

QString Errands::title() const
{
    constexpr double secondsUnannounced = 0.2;
    return isBusy() && m_errands.back().age > secondsUnannounced ? m_errands.back().title : QString();
}

void Errands::start(const QString& title, Work work)
{
    m_errands.remove_if([&](const Errand& errand) { return errand.title == title; });
    m_errands.push_back({title});
    m_errands.back().job.start([this, work = std::move(work)](const auto& send, const std::stop_token& stop) {
        try {
            send(work(send, stop));
        } catch (const Error& error) {
            send(Finish([this, reason = error.message()] { emit failed(reason); }));
        } catch (const std::bad_alloc&) {
            send(Finish([this] { emit failed(tr("There is not enough memory for this file.")); }));
        }
    });
    emit changed();
}

void Errands::cancel()
{
    m_errands.clear();
    emit changed();
}

void Errands::poll(double seconds)
{
    if (!isBusy())
        return;
    for (Errand& errand : m_errands) {
        errand.age += seconds;
        errand.job.poll([&](std::variant<double, Finish> message) {
            if (const double* share = std::get_if<double>(&message))
                errand.share = *share;
            else
                errand.finish = std::get<Finish>(std::move(message));
        });
        // Queued, as it may open a dialog, and the timer that polls must go on meanwhile.
        if (!errand.job.isBusy() && errand.finish)
            QMetaObject::invokeMethod(this, std::move(errand.finish), Qt::QueuedConnection);
    }
    m_errands.remove_if([](const Errand& errand) { return !errand.job.isBusy(); });
    emit changed();
}

} // namespace annealscope
