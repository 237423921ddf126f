#include "io/experiment/saved_result.h"

#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace annealscope {

SavedResult savedResultOf(const Tally& tally, int reads)
{
    Q_ASSERT(reads > 0 && reads <= tally.size());
    SavedResult result{reads, 0, tally.reads().front().energy, {}};
    std::vector<quint64_le> energies;
    for (const Read& read : std::span(tally.reads()).first(reads)) {
        *result.successes += read.outcome == Outcome::Success;
        result.bestEnergy = std::min(result.bestEnergy, read.energy);
        energies.emplace_back(std::bit_cast<quint64>(read.energy + 0.0)); // -0 becomes 0
    }
    const auto bytes = std::as_bytes(std::span(energies));
    result.digest = QCryptographicHash::hash({bytes.data(), std::ssize(bytes)}, QCryptographicHash::Sha256);
    return result;
}

QString disagreement(const SavedResult& saved, const Tally& replayed)
{
    const SavedResult now = savedResultOf(replayed, saved.reads);
    const int successes = saved.successes.value_or(*now.successes);
    const bool hasSameFigures = now.successes == successes && now.bestEnergy == saved.bestEnergy;
    if (hasSameFigures && now.digest == saved.digest)
        return {};
    if (hasSameFigures)
        return Tr::tr("The replay disagrees with the saved result: some reads end at other energies.");
    return Tr::tr("The replay disagrees with the saved result: %1 successes and a best energy of %2, where the "
                  "file has %3 and %4.")
        .arg(QString::number(*now.successes), exactText(now.bestEnergy), QString::number(successes),
             exactText(saved.bestEnergy));
}

QString disagreement(std::span<const SavedScanPoint> saved, std::span<const ScanPoint> replayed)
{
    const auto matches = [](const SavedScanPoint& kept, const Score& rerun) {
        return kept.successes.value_or(rerun.successes) == rerun.successes && kept.meanEnergy == rerun.meanEnergy;
    };
    const bool agrees = std::ranges::mismatch(saved, replayed, matches, {}, &ScanPoint::score).in1 == saved.end();
    return agrees ? QString() : Tr::tr("The scan disagrees with the saved one.");
}

} // namespace annealscope
