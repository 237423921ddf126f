#include "io/reading/input.h"

#include "io/experiment/examples.h"
#include "io/experiment/experiment_file.h"
#include "io/qubo/dimod_json.h"
#include "io/qubo/qubo_reader.h"
#include "io/reading/format_detection.h"
#include "io/text/source.h"
#include "io/text/tr.h"
#include "problems/sudoku/io/sudoku_reader.h"

namespace annealscope {
namespace {

/// What a Markdown code fence holds, on the same lines.
QString withoutFence(const QString& text)
{
    const qsizetype firstBreak = text.indexOf(u'\n');
    const qsizetype close = QStringView(text).trimmed().startsWith(u"```") ? text.lastIndexOf(u"```") : -1;
    return firstBreak >= 0 && close > firstBreak ? text.sliced(firstBreak, close - firstBreak) : text;
}

Input asInput(Experiment experiment, const ReadOptions& options)
{
    if (options.maximize)
        throw FileError(Tr::tr("An experiment or example keeps its own sense, and cannot be maximised."));
    return {std::move(experiment)};
}

Input readJson(const QString& text, const ReadOptions& options)
{
    const JsonField json = JsonField::parse(text.toUtf8());
    throwIfStopped(options.stop);
    if (isExperiment(json))
        return asInput(experimentFromJson(json), options);
    ModelTerms model = fromDimodJson(json);
    if (options.maximize)
        model.maximize();
    return {std::make_shared<const LabelledQubo>(toLabelledQubo(model))};
}

Input readSudokuOrAsk(const QString& text, const ReadOptions& options)
{
    try {
        return readSudokuText(text, options.stop);
    } catch (const FileError& error) {
        if (text.contains(QChar::ReplacementCharacter))
            throw FileError(Tr::tr("%1 The text is not in UTF-8: save it so, and try again.").arg(error.message()));
        if (options.format || !isSquareOfNumbers(text, options.stop))
            throw;
        throw AmbiguousFormat(Tr::tr("%1 It is not a Sudoku, but may be a QUBO matrix.").arg(error.message()),
                              {InputFormat::Dense});
    }
}

} // namespace

void PuzzleList::append(const Board& board, int line)
{
    m_entries.push_back({m_cells.size(), line, board.shape()});
    m_cells.insert(m_cells.end(), board.cells().begin(), board.cells().end());
}

Board PuzzleList::at(int index) const
{
    const Entry& entry = m_entries.at(index);
    const std::uint8_t* first = m_cells.data() + entry.start;
    return {entry.shape, {first, first + entry.shape.cellCount()}};
}

Input readFile(const QString& path, const ReadOptions& options)
{
    try {
        if (path.startsWith(examplePrefix))
            return asInput({example(path.sliced(examplePrefix.size()))}, options);
        return readText(loadText(path, options.stop), options);
    } catch (const AmbiguousFormat& error) {
        throw AmbiguousFormat(messageIn(path, error), error.formats());
    } catch (const FileError& error) {
        throw FileError(messageIn(path, error));
    }
}

Input readText(const QString& text, const ReadOptions& options)
{
    const QString content = withoutFence(text);
    if (content.contains(QChar::Null))
        throw FileError(Tr::tr("This is not a text file. Save it as plain text or CSV, in UTF-8."));
    const std::vector<InputFormat> formats =
        options.format ? std::vector{*options.format} : fittingFormats(content, options.stop);
    if (formats.size() > 1)
        throw AmbiguousFormat(Tr::tr("Several QUBO formats look like this, and mean different things."), formats);

    const InputFormat format = formats.front();
    Input input = format == InputFormat::Sudoku      ? readSudokuOrAsk(content, options)
                  : format == InputFormat::DimodJson ? readJson(content, options)
                                                     : readQuboText(content, format, options);
    if (input.content.index() == 1 && (options.index < 0 || options.index >= input.modelCount)) {
        throw FileError(
            Tr::tr("There is no number %1: the file holds %2.").arg(options.index + 1).arg(input.modelCount));
    }
    return input;
}

QString describe(InputFormat format)
{
    switch (format) {
    case InputFormat::Sudoku: return Tr::tr("Sudoku");
    case InputFormat::Qbsolv: return Tr::tr("qbsolv: minimise");
    case InputFormat::Coo: return Tr::tr("COO, a term \"i j value\" on each line: minimise");
    case InputFormat::DimodJson: return Tr::tr("dimod JSON: minimise");
    case InputFormat::Dense: return Tr::tr("Dense matrix Q: minimise x'Qx");
    case InputFormat::BiqMac: return Tr::tr("Biq Mac: minimise x'Qx");
    case InputFormat::MqLib: return Tr::tr("MQLib, OR-Library: maximise x'Qx");
    case InputFormat::MaxCut: return Tr::tr("Max-cut (Gset, rudy): maximise the cut");
    }
    return {};
}

} // namespace annealscope
