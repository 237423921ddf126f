#include "io/reading/input.h"

#include "io/disk/loading.h"
#include "io/experiment/link.h"
#include "io/kinds/examples.h"
#include "io/reading/foreign_formats.h"
#include "io/reading/formats.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

/// What a Markdown code fence holds, on the same lines.
QByteArrayView withoutFence(QByteArrayView text)
{
    const QByteArrayView start = text.first(std::min<qsizetype>(text.size(), 1000));
    const qsizetype firstBreak = start.indexOf('\n');
    const qsizetype close = start.trimmed().startsWith("```") ? text.lastIndexOf("```") : -1;
    return firstBreak >= 0 && close > firstBreak ? text.sliced(firstBreak, close - firstBreak) : text;
}

bool isReadableAs(InputFormat format, const Head& head, const ReadOptions& options)
try {
    std::ignore = formatOf(format).read(head, options);
    return true;
} catch (const FileError&) {
    return false;
}

/// A text that its likeliest reader refuses may be something that only the user can name. If so, this asks.
void offerOtherFormats(InputFormat tried, const FileError& refusal, const Head& head, const ReadOptions& options)
{
    const Fit fit = formatOf(tried).fit(head);
    if (fit == Fit::Banner || tried == InputFormat::Ampl)
        return;
    std::vector<InputFormat> others;
    for (const Fit weaker : {Fit::Marks, Fit::Shape, Fit::Possible}) {
        if (tried == InputFormat::Sudoku)
            std::ranges::copy(formatsThatFit(head, weaker), std::back_inserter(others));
    }
    std::erase(others, tried);
    const bool mayBeQubo = !others.empty();
    const std::vector<InputFormat> offered = formatsThatFit(head, Fit::Offered);
    // A question must not wait for a long text to be read several times.
    const bool isLong = head.text().size() > maxLineBytes;
    std::ranges::copy_if(offered, std::back_inserter(others),
                         [&](InputFormat other) { return isLong || isReadableAs(other, head, options); });
    throwIfStopped(options.stop);
    // Their readers can say what is wrong with it, such as too many cities.
    if (others.empty() && fit == Fit::Default)
        others = offered;
    if (others.empty())
        return;
    const QString doubt = Tr::tr("The table alone does not say what it is.");
    throw AmbiguousFormat(mayBeQubo ? Tr::tr("%1 It is not a Sudoku, but may be a QUBO.").arg(refusal.message())
                          : fit >= Fit::Shape ? refusal.message()
                                              : doubt,
                          others);
}

Input readAs(InputFormat format, const Head& head, const ReadOptions& options)
try {
    return formatOf(format).read(head, options);
} catch (const FileError& refusal) {
    throwIfStopped(options.stop);
    refuseForeignFormat(head);
    if (!options.format)
        offerOtherFormats(format, refusal, head, options);
    throw;
}

Input readUtf8(QByteArrayView text, const ReadOptions& options)
{
    const QByteArray linked = isLink(text) ? unpackLink(text) : QByteArray();
    const Head head(withoutFence(linked.isEmpty() ? text : linked), options.stop);
    const std::vector<InputFormat> formats = options.format ? std::vector{*options.format} : bestFormats(head, options);
    const bool isAnnounced = formatOf(formats.front()).fit(head) == Fit::Banner;
    // A lenient reader would make something of another program's file.
    if (!isAnnounced)
        refuseForeignFormat(head);
    for (const InputFormat other : {InputFormat::Mps, InputFormat::Cnf}) {
        if (!isAnnounced && formatOf(other).fit(head) == Fit::Banner)
            throw FileError(Tr::tr("The file says that it is of another format: %1.").arg(describe(other)));
    }
    if (!options.format && !isAnnounced && formatOf(InputFormat::Qaplib).fit(head) == Fit::Offered)
        throw AmbiguousFormat(Tr::tr("This looks like QAPLIB, which has no keyword to tell it by."),
                              {InputFormat::Qaplib});
    if (formats.size() > 1)
        throw AmbiguousFormat(Tr::tr("Several formats look like this, and mean different things."), formats);

    Input input = readAs(formats.front(), head, options);
    if (input.content.index() == 1 && (options.index < 0 || options.index >= input.modelCount)) {
        throw FileError(
            Tr::tr("There is no number %1: the file holds %2.").arg(options.index + 1).arg(input.modelCount));
    }
    return input;
}

} // namespace

std::shared_ptr<const PuzzleList> Input::puzzles() const
{
    const auto* list = std::get_if<std::shared_ptr<const PuzzleList>>(&content);
    return list ? *list : nullptr;
}

SharedDomain Input::problemAt(int index) const
{
    if (const auto list = puzzles())
        return list->at(index);
    const auto* experiment = std::get_if<Experiment>(&content);
    return experiment ? experiment->setup.domain : std::get<SharedDomain>(content);
}

Input readFile(const QString& path, const ReadOptions& options)
{
    try {
        if (path.startsWith(examplePrefix)) {
            const Setup& setup = example(path.sliced(examplePrefix.size()));
            const Page page = setup.domain->statement.kind == "ampl" ? Page::Model : Page::Anneal;
            return experimentInput({.setup = setup, .viewpoint = {page}}, options);
        }
        return readUtf8(loadText(path, options.stop), options);
    } catch (const AmbiguousFormat& error) {
        throw AmbiguousFormat(messageIn(path, error), error.formats());
    } catch (const MistakenModel& error) {
        throw MistakenModel(messageIn(path, error), error.text());
    } catch (const FileError& error) {
        throw FileError(messageIn(path, error));
    }
}

Input readText(const QString& text, const ReadOptions& options)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.contains('\0'))
        throw notText(bytes);
    return readUtf8(bytes, options);
}

} // namespace annealscope
