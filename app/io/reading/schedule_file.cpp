#include "io/reading/schedule_file.h"

#include "io/reading/number_lines.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {

Schedule readScheduleText(QStringView text)
{
    NumberLines lines(text);
    std::vector<double> betas;
    bool more = lines.skipHeading(NumberLines::Heading::WordsOnly);
    // Read flat, a table, or a column with decimal commas, would give other betas than were meant.
    // So several to a line are taken only from a single line, or a long list that was wrapped.
    const bool isWrapped = lines.size() > 4 && lines.heading().size() != lines.size();
    for (const int firstWidth = lines.size(); more; more = lines.next()) {
        if (!betas.empty() && !isWrapped && (firstWidth > 1 || lines.size() > 1)) {
            throw errorAt(lines.line(),
                          Tr::tr("Expected one beta a line, with a decimal point, or all the betas in a list."));
        }
        for (int field = 0; field < lines.size(); ++field) {
            betas.push_back(lines.number(field));
            if (const auto fault = validate(Setting::Beta, betas.back()))
                throw lines.error(field, describe(*fault));
        }
        if (const auto fault = validate(Setting::Sweeps, static_cast<double>(betas.size())))
            throw errorAt(lines.line(), describe(*fault));
    }
    Schedule schedule = Schedule::fromList(std::move(betas));
    if (const auto fault = validate(schedule))
        throw FileError(describe(*fault));
    return schedule;
}

Schedule readScheduleFile(const QString& path)
{
    try {
        return readScheduleText(loadText(path));
    } catch (const FileError& error) {
        throw FileError(messageIn(path, error));
    }
}

QByteArray scheduleFileText(std::span<const double> betas)
{
    QByteArray text;
    for (const double beta : betas)
        text += exactText(beta).toLatin1() + '\n';
    return text;
}

} // namespace annealscope
