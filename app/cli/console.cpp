#include "cli/console.h"

#include "io/text/error.h"
#include "io/text/tr.h"

#include <QJsonDocument>

namespace annealscope {

Console::Console()
{
    // If a stream is closed, flush() tells of it.
    (void)m_out.open(stdout, QIODevice::WriteOnly);
    (void)m_error.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered);
    m_sinceProgress.start();
}

QIODevice& Console::out()
{
    clearProgress();
    return m_out;
}

void Console::print(const QJsonObject& json)
{
    out().write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void Console::flush()
{
    if (m_out.error() != QFile::NoError || !m_out.flush() || std::ferror(stdout) != 0)
        throw FileError(Tr::tr("The results cannot be written to standard output."));
}

void Console::tell(const QString& message)
{
    clearProgress();
    m_error.write(message.toUtf8() + '\n');
}

void Console::progress(const QString& message)
{
    constexpr int intervalInMilliseconds = 250;
    if (!m_isWatched || !m_sinceProgress.hasExpired(intervalInMilliseconds))
        return;
    clearProgress();
    m_error.write(message.toUtf8());
    m_showsProgress = true;
    m_sinceProgress.restart();
}

void Console::clearProgress()
{
    if (std::exchange(m_showsProgress, false))
        m_error.write("\r\x1B[K");
}

} // namespace annealscope
