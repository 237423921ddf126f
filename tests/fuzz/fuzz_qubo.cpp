#include "fuzz.h"
#include "io/qubo/model_export.h"
#include "io/reading/input.h"

#include <QBuffer>

using namespace annealscope;

/// Any text is refused or read in each format and by content, and a model that was read has finite betas and exports.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    for (std::size_t format = 1; format <= formatNames().size(); ++format) {
        ReadOptions options{.maximize = size % 2 == 0};
        if (format < formatNames().size())
            options.format = static_cast<InputFormat>(format);
        const auto input = tryReading(data, size, [&](const QString& text) { return readText(text, options); });
        const auto* model = input ? std::get_if<1>(&input->content) : nullptr;
        if (!model || (*model)->statement.variables > 1000 || (*model)->hasConstraints())
            continue;
        const auto [hot, cold] = defaultBetaRange(*(*model)->makeObjective());
        require(std::isfinite(hot) && std::isfinite(cold));

        QBuffer out;
        out.open(QIODevice::WriteOnly);
        writeModel(out, Problem(*model), ModelScope::Full, static_cast<ExportFormat>(size % 3));
        const SharedDomain back = std::get<1>(readText(QString::fromUtf8(out.data())).content);
        require(Encoding(back, {}).labels() == Encoding(*model, {}).labels());
    }
    return 0;
}
