#include "shell/browser/kept_work.h"

#include "io/experiment/experiment_file.h"
#include "shell/browser/web_page.h"

namespace annealscope {
namespace {

/// Browsers give a site about five million characters.
constexpr int maxKeptBytes = 4'000'000;

} // namespace

KeptWork::KeptWork(Session& session, Files& files) : m_session(session), m_files(files)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &KeptWork::storeWhenDue);
    // Not at the first edit, when a message would move the board from under the user's hand.
    m_reminder.setSingleShot(true);
    m_reminder.setInterval(std::chrono::seconds(20));
    connect(&m_reminder, &QTimer::timeout, this, [this] {
        m_hasReminded = m_session.own.document.isModified() && m_session.notice->text.isEmpty();
        if (m_hasReminded) {
            m_session.tell(Severity::Warning,
                           tr("Your unsaved work is only in this browser, which may lose it. Save it to keep it. On a "
                              "shared computer, end with File ▸ Erase my work from this browser."));
        }
    });
}

bool KeptWork::resume()
{
    const QJsonObject kept = WebPage::call("ownWork").toObject();
    if (kept.isEmpty())
        return false;
    restore(kept, [this, showsLesson = kept[u"lesson"].toBool()] {
        m_session.appearance.set(&Appearance::showsLesson, showsLesson);
    });
    return true;
}

void KeptWork::restore(const QJsonObject& kept, const Files::Then& then)
{
    m_files.paste(kept[u"experiment"].toString(), [this, isModified = kept[u"isModified"].toBool(), then] {
        if (isModified)
            m_session.own.document.markUnsaved();
        then();
    });
}

void KeptWork::offer(QWidget* window)
{
    const QJsonObject left = WebPage::call("nextLeftWork").toObject();
    if (left.isEmpty())
        return;
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(left[u"time"].toInteger());
    Dialogs::askRecovery(window, time, [this, window, left](bool isWanted) {
        const auto discard = [left] { WebPage::call("discardWork", {left[u"key"]}); };
        if (isWanted) {
            restore(left, [this, discard] {
                discard();
                store(snapshot()());
            });
        } else {
            discard();
            offer(window);
        }
    });
}

void KeptWork::startKeeping()
{
    const auto markDue = [this] {
        m_isDue = true;
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&m_session.own.document, &Observable::changed, this, markDue);
    connect(&WebPage::instance(), &WebPage::leaving, this, [this] {
        m_writer.cancel();
        store(snapshot()());
    });
    markDue();
}

std::function<QJsonObject()> KeptWork::snapshot() const
{
    constexpr int leastBytesOfTerm = 6;
    const Document& document = m_session.own.document;
    const Qubo* objective = document.problem()->objective().get();
    if (objective && objective->size() + objective->pairCount() > maxKeptBytes / leastBytesOfTerm)
        return [] { return QJsonObject(); };
    return [experiment = m_session.own.snapshot(), isModified = document.isModified(),
            showsLesson = m_session.appearance->showsLesson] {
        try {
            const QByteArray text = experimentToJson(experiment());
            if (text.size() <= maxKeptBytes)
                return QJsonObject{
                    {"experiment", QString::fromUtf8(text)}, {"isModified", isModified}, {"lesson", showsLesson}};
            return QJsonObject();
        } catch (const std::exception&) {
            return QJsonObject();
        }
    };
}

void KeptWork::store(const QJsonObject& kept)
{
    const bool isModified = m_session.own.document.isModified();
    const bool isKept = WebPage::call("keepWork", {kept, isModified}).toBool();
    if (isModified && !isKept && !m_hasWarned)
        m_session.tell(Severity::Warning, tr("The browser has no room to keep this work through a reload. Save it."));
    m_hasWarned = isModified && !isKept;
    if (isModified && isKept && !m_hasReminded && !m_reminder.isActive())
        m_reminder.start();
}

void KeptWork::storeWhenDue()
{
    try {
        m_writer.poll([this](const QJsonObject& kept) { store(kept); });
    } catch (const std::exception&) {
        store({});
    }
    if (!m_writer.isBusy() && std::exchange(m_isDue, false))
        m_writer.start([make = snapshot()](const auto& send, const auto&) { send(make()); });
    if (m_writer.isBusy())
        m_delay.start();
}

} // namespace annealscope
