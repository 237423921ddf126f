#pragma once

#include "io/setup/names.h"
#include "io/text/error.h"

#include <QStringList>

#include <functional>
#include <map>
#include <stop_token>

// The one way in for files, drops, pastes and standard input. It goes by content, not by name.

namespace annealscope {

/// What a text can be read as. Each value is the place of its row in the table of formats.cpp.
enum class InputFormat : std::uint8_t {
    Sudoku,
    Qbsolv,
    Coo,
    DimodJson,
    Dense,
    BiqMac,
    MqLib,
    MaxCut,
    MatrixMarket,
    PythonDict,
    Tsplib,
    Colouring,
    KnapsackItems,
    Lp,
    NumberList,
    CityList,
    DistanceTable,
    Mps,
    Cnf,
    Qaplib,
    Ampl
};

struct ReadOptions {
    std::optional<InputFormat> format{};
    bool maximize = false;
    int index = 0; ///< From 0: the model to take from a file of several.
    std::stop_token stop{};
    std::optional<Vartype> vartype{}; ///< For a file that does not say. To contradict one that does is an error.
    std::function<void(double share)> progress{}; ///< Called now and then, on the thread that reads.
    std::optional<int> colours{};                 ///< For a graph to colour.
    std::map<QString, double> softRows{};    ///< For an LP file or a model: weights, by the name of a row or a family.
    QString dataPath{};                      ///< For a model: a file whose data takes the place of its own.
    std::map<QString, QString> parameters{}; ///< For a model: values, by the name of a parameter.
};

/// The instances, all of one kind, of a file that may hold millions.
class PuzzleList {
public:
    struct Summary {
        QString size;
        int givens = 0;
    };

    virtual ~PuzzleList() = default;

    [[nodiscard]] virtual int size() const = 0;
    [[nodiscard]] virtual SharedDomain at(int index) const = 0;
    /// As `show` prints it, without the cost of making its Domain.
    [[nodiscard]] virtual std::string listing(int index, bool asJson) const = 0;
    /// The line, from 1, on which the puzzle starts.
    [[nodiscard]] virtual int lineOf(int index) const = 0;
    [[nodiscard]] virtual Summary summaryOf(int index) const = 0;
};

struct Input {
    std::variant<std::shared_ptr<const PuzzleList>, SharedDomain, Experiment> content;
    QStringList notes{}; ///< What the user should know about how it was read.
    int modelCount = 1;  ///< Of a file of QUBOs, from which ReadOptions::index took one.
    /// The file could as well be over spins, and neither it nor the options say. This is not among the notes.
    bool assumesBits = false;

    /// Null if the content is something else.
    [[nodiscard]] std::shared_ptr<const PuzzleList> puzzles() const;
    /// Whatever the content is. The index counts only in a list of puzzles.
    [[nodiscard]] SharedDomain problemAt(int index) const;
};

/// The syntax does not tell the meaning: read again with one of the formats.
class AmbiguousFormat : public FileError {
public:
    AmbiguousFormat(const QString& message, std::vector<InputFormat> formats)
        : FileError(message), m_formats(std::move(formats))
    {
    }

    [[nodiscard]] const std::vector<InputFormat>& formats() const { return m_formats; }

private:
    std::vector<InputFormat> m_formats;
};

/// A model's text has a mistake. The window opens it all the same, so that it can be mended there.
class MistakenModel : public FileError {
public:
    MistakenModel(const QString& message, QString text) : FileError(message), m_text(std::move(text)) {}

    [[nodiscard]] const QString& text() const { return m_text; }

private:
    QString m_text;
};

/// These throw FileError, also when stopped. A PuzzleList is never empty. The path `-` is standard
/// input, and an example's path is `example:ID`: it comes as an Experiment, with its settings.
[[nodiscard]] Input readFile(const QString& path, const ReadOptions& options = {});
[[nodiscard]] Input readText(const QString& text, const ReadOptions& options = {});

/// Translated, such as "qbsolv: minimise".
[[nodiscard]] QString describe(InputFormat format);
/// As --format takes them, in the order of InputFormat.
[[nodiscard]] std::vector<const char*> formatNames();
template <>
inline const std::vector<const char*> enumNames<InputFormat> = formatNames();

} // namespace annealscope
