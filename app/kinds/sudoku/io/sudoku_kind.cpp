#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/kinds/sudoku/sat_check.h"
#include "annealscope/kinds/sudoku/sudoku_domain.h"
#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/kinds/sudoku/validator.h"
#include "io/kinds/examples.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/reading/input.h"
#include "io/text/format.h"
#include "io/text/json.h"
#include "io/text/tr.h"
#include "kinds/sudoku/io/board_list.h"

namespace annealscope {
namespace {

const SudokuDomain& sudokuOf(const Domain& domain)
{
    return as<SudokuDomain>(domain);
}

QString cellName(const QString& form, const Domain& domain, int cell)
{
    const Shape shape = sudokuOf(domain).givens().shape();
    return form.arg(shape.rowOf(cell) + 1).arg(shape.columnOf(cell) + 1);
}

QString cellName(const Domain& domain, int cell)
{
    return cellName(Tr::tr("row %1, column %2"), domain, cell);
}

std::function<Setup()> fromResource(const char* file, const Settings& settings = {})
{
    return [file, settings] {
        return Setup{{}, readFile(QStringLiteral(":/examples/") + file).puzzles()->at(0), settings};
    };
}

class SudokuKind final : public ProblemKind, public Wording, public Storage, public Editing, public Checking {
public:
    [[nodiscard]] std::string_view name() const override { return "sudoku"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {
            {"standard", Tr::tr("Standard puzzle"),
             Tr::tr("The chapter's puzzle with one solution, from 45deg's book 数独を解こう."),
             fromResource("standard-9x9.sdk")},
            {"unsat", Tr::tr("Unsat puzzle"),
             Tr::tr("The chapter's puzzle with no solution, from 45deg's book 数独を解こう."),
             fromResource("unsat-9x9.sdk")},
            {"multiple", Tr::tr("Multiple puzzle"),
             Tr::tr("The chapter's puzzle with several solutions, from 45deg's book 数独を解こう."),
             fromResource("multiple-9x9.sdk")},
            {"hard", Tr::tr("Hard puzzle"),
             Tr::tr("Arto Inkala's puzzle of 2012. It needs a better schedule than the chapter's."),
             fromResource("hard-9x9.sdk")},
            {"4x4", Tr::tr("Small puzzle (4x4)"), Tr::tr("Only 64 bits: few enough to follow every flip."),
             fromResource("small-4x4.sdk")},
            {"tiny", Tr::tr("Tiny puzzle (4x4)"),
             Tr::tr("So few bits are left that Schrödinger's equation can be solved for it: see Schedules ▸ Quantum."),
             fromResource("tiny-4x4.sdk")},
            {"16x16", Tr::tr("Large puzzle (16x16)"), Tr::tr("The same rules over 4,096 bits."),
             fromResource("large-16x16.sdk", withFastEngine({.reads = 128, .schedule = Schedule::between({1, 4})}))}};
    }

    [[nodiscard]] std::vector<Setup> blanks() const override
    {
        std::vector<Setup> grids;
        grids.reserve(knownShapes.size());
        for (const Shape shape : knownShapes)
            grids.push_back({Tr::tr("Sudoku, %1×%1").arg(shape.side()), Board(shape)});
        return grids;
    }

    [[nodiscard]] QStringList comparedExamples() const override { return {"standard", "unsat", "multiple"}; }

    [[nodiscard]] Phrases phrases() const override
    {
        return {.noValidAnswer = Tr::tr("unknown, no valid board"),
                .severalSolutions = Tr::tr("%1 boards"),
                .solutionCaption = Tr::tr("Board %1, reads: %2\nfirst in read %3"),
                .pairedWith = Tr::tr("rivals: %1"),
                .fieldOfBit = Tr::tr("linear %1, from rivals %2"),
                .pointerHint = Tr::tr("Click a cell and type to edit the puzzle. Point at a bit to have it explained."),
                .usualSettings = Tr::tr("Chapter's settings"),
                .exactCheck =
                    Tr::tr("A SAT solver (CaDiCaL) solves the puzzle, excludes that board and solves again. It "
                           "is no part of sampling, and never changes the sampler's status."),
                .kindOfProof = Tr::tr("Not sampling: a SAT solver's proof.")};
    }

    /// The chapter's report has no lines about them, and the board outlines them.
    [[nodiscard]] bool listsConstraints() const override { return false; }

    [[nodiscard]] QString summary(std::size_t solutions, std::size_t differences, bool areProved) const override
    {
        if (solutions == 1)
            return areProved ? Tr::tr("The exact check's board.") : Tr::tr("One board has come up.");
        return areProved ? Tr::tr("The exact check's two boards differ in %1 cells.").arg(differences)
                         : Tr::tr("%1 boards. These two differ in %2 cells.")
                               .arg(format::count(static_cast<qint64>(solutions)))
                               .arg(differences);
    }

    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override
    {
        const Shape shape = sudokuOf(domain).givens().shape();
        return cellName(QStringLiteral("x(%1,%2,%3)"), domain, cellOfBit(shape, variable))
            .arg(digitOfBit(shape, variable));
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const auto [family, unit, digit] = sudokuOf(domain).rules()[constraint];
        switch (family) {
        case Family::Cell: return Tr::tr("One digit at %1").arg(cellName(domain, unit));
        case Family::Row: return Tr::tr("One %1 in row %2").arg(digit).arg(unit + 1);
        case Family::Column: return Tr::tr("One %1 in column %2").arg(digit).arg(unit + 1);
        case Family::Block: return Tr::tr("One %1 in block %2").arg(digit).arg(unit + 1);
        case Family::Given: return Tr::tr("The given %1 at %2").arg(digit).arg(cellName(domain, unit));
        }
        return {};
    }

    [[nodiscard]] QString whyFixed(const Problem& problem, int variable) const override
    {
        const Board& givens = sudokuOf(problem.domain()).givens();
        const int cell = settlingGiven(givens, weightsIn(problem.formulation()), variable).value();
        return Tr::tr("fixed by the %1 at %2").arg(givens.digit(cell)).arg(cellName(problem.domain(), cell));
    }

    [[nodiscard]] QString warning(const Domain& domain) const override
    {
        constexpr int maxNamed = 3;
        const Board& givens = sudokuOf(domain).givens();
        const std::vector<Clash> clashes = findClashes(givens);
        QStringList sentences;
        for (const auto& [first, second] : std::span(clashes).first(std::min<std::size_t>(clashes.size(), maxNamed))) {
            const QString form = Tr::tr("The given %1 at row %2, column %3 clashes with the one at row %4, column %5.")
                                     .arg(givens.digit(first));
            sentences << cellName(cellName(form, domain, first), domain, second);
        }
        if (clashes.size() > maxNamed)
            sentences << Tr::tr("There are %1 clashes in all.").arg(clashes.size());
        return sentences.join(u' ');
    }

    [[nodiscard]] QString answerText(const Domain& domain, const Answer& answer) const override
    {
        return QString::fromStdString(toRows(sudokuOf(domain).boardOf(answer)));
    }

    [[nodiscard]] std::vector<int> differences(const Domain& domain, StateView state,
                                               StateView reference) const override
    {
        std::vector<int> lacking = Wording::differences(domain, state, reference);
        std::erase_if(lacking, [&](int bit) { return !reference[bit] || domain.statement.givens[bit]; });
        return lacking;
    }

    [[nodiscard]] QString differenceText(const Domain& domain, std::size_t count) const override
    {
        const Board& givens = sudokuOf(domain).givens();
        return Tr::tr("%1 of the %2 empty cells lack the solution's digit.")
            .arg(count)
            .arg(givens.shape().cellCount() - givens.filledCount());
    }

    [[nodiscard]] int digitCount(const Domain& domain) const override
    {
        return sudokuOf(domain).givens().shape().side();
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        return {{"puzzle", QString::fromStdString(toLine(sudokuOf(domain).givens()))}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        try {
            return boardFromLine(setup["puzzle"].text().toStdString());
        } catch (const std::invalid_argument&) {
            throw setup["puzzle"].error(Tr::tr("Expected the cells of a puzzle on one line."));
        }
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const Board& givens = sudokuOf(domain).givens();
        const Shape shape = givens.shape();
        QList<QStringList> rows{QStringList{QString()} + symbolsOf({}, shape.side())};
        for (int cell = 0; cell < shape.cellCount(); ++cell) {
            if (shape.columnOf(cell) == 0)
                rows.append({QString::number(shape.rowOf(cell) + 1) + u' '});
            rows.back() << (givens.digit(cell) > 0 ? QString::number(givens.digit(cell)) : QStringLiteral("."));
        }
        return ModelText("sudoku")
            .parameter("high", shape.blockRows)
            .parameter("wide", shape.blockColumns)
            .block("param given :", rows);
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        return QString::fromStdString(listingOf(sudokuOf(domain).givens(), false));
    }

    [[nodiscard]] std::optional<PlainFile> plainFile(const Domain& domain) const override
    {
        const Board& givens = sudokuOf(domain).givens();
        return PlainFile{QStringLiteral(".sdk"), Tr::tr("Sudoku, the givens only"),
                         QByteArray::fromStdString(toRows(givens)), QString::fromStdString(toLine(givens))};
    }

    [[nodiscard]] std::string listing(const Domain& domain) const override
    {
        return listingOf(sudokuOf(domain).givens(), true);
    }

    [[nodiscard]] SharedDomain withGivens(const Domain& domain, StateView givens) const override
    {
        return sudokuOf(domain).boardOf(domain.decode(givens));
    }

    [[nodiscard]] bool hasExactCheck(const Problem& /*problem*/) const override { return true; }

    [[nodiscard]] std::optional<Proof> prove(const Problem& problem, const std::stop_token& stop,
                                             std::optional<double> /*timeLimit*/) const override
    {
        const Domain& domain = problem.domain();
        const std::optional<ExactResult> result = checkExactly(sudokuOf(domain).givens(), stop);
        if (!result)
            return std::nullopt;
        Proof proof{{.isFeasible = result->verdict != ExactVerdict::Unsat, .verdict = result->verdict},
                    result->conflictingGivens};
        for (const Board& solution : result->solutions)
            proof.answers.emplace_back(solution.cells().begin(), solution.cells().end());
        if (const std::vector<Rule>& rules = sudokuOf(domain).rules(); result->starvedRule)
            proof.starved = static_cast<int>(std::ranges::find(rules, *result->starvedRule) - rules.begin());
        return proof;
    }

    [[nodiscard]] std::optional<int> countAnswers(const Domain& domain, const std::stop_token& stop) const override
    {
        return countSolutions(sudokuOf(domain).givens(), Proof::mostCounted, stop);
    }

    [[nodiscard]] std::vector<Finding> explainConflict(const Domain& domain, const Proof& proof) const override
    {
        if (proof.verdict != ExactVerdict::Unsat)
            return {};
        const QString form = QStringLiteral("r%1c%2");
        QStringList cells;
        for (const int cell : proof.conflictingGivens)
            cells << cellName(form, domain, cell);
        std::vector<Finding> findings{{"conflicting_givens", jsonArrayOf(cells), cells.join(u' ')}};
        if (proof.starved)
            findings.push_back(
                {"rule_without_candidate", QString::fromStdString(domain.constraintName(*proof.starved))});
        return findings;
    }

    [[nodiscard]] bool describesTheQubo() const override { return false; }
};

} // namespace

Setup blankSetup()
{
    return {{}, Board()};
}

const ProblemKind& sudokuKind = SudokuKind();

} // namespace annealscope
