#include "annealscope/kinds/ampl/ampl_domain.h"
#include "io/kinds/model_text.h"
#include "io/text/json.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"
#include "kinds/program/io/program_kind.h"

namespace annealscope {
namespace {

Setup setupOfText(const QString& text)
{
    const SharedDomain model = AmplDomain::translate(text.toStdString());
    return {{}, model, openingSettings(*model)};
}

/// A title, and a line on what to try.
Example exercise(const char* file, const QString& title, const QString& description)
{
    return {QLatin1String("model-") + QLatin1String(file), title, description,
            [file] { return setupOfText(modelResource(QLatin1String(file))); }};
}

class AmplKind final : public ProblemKind, public ProgramWording, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "ampl"; }
    [[nodiscard]] QString menuOfExamples() const override { return Tr::tr("Models to edit"); }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {
            exercise("exactly-one", Tr::tr("Exactly one of three"),
                     Tr::tr("The square is 0 just when one bit is on. Lower w until choosing none is cheapest.")),
            exercise("exactly-k", Tr::tr("Exactly k"), Tr::tr("Move k, and see which entries of Q change with it.")),
            exercise(
                "team-split", Tr::tr("Team split"),
                Tr::tr("2x − 1 is +1 for the red team and −1 for the other, so the sum is their difference in skill.")),
            exercise("max-cut", Tr::tr("Max-cut as a formula"), Tr::tr("An edge counts when its two ends differ.")),
            exercise(
                "independent-set", Tr::tr("Independent set"),
                Tr::tr(
                    "As many vertices as can be, and no two neighbours. At w = 1 a wrong set ties with a right one.")),
            exercise("vertex-cover", Tr::tr("Vertex cover"),
                     Tr::tr("As few vertices as can be, with one at an end of each edge. The product finds an edge "
                            "that has none.")),
            exercise(
                "denoising", Tr::tr("Image denoising"),
                Tr::tr(
                    "Each pixel keeps to what was seen, and to its neighbours. At smooth = 0 the noise comes back.")),
            exercise("colouring", Tr::tr("Colouring as a model"),
                     Tr::tr("One colour for each vertex, and two for the ends of each edge. Leave out a constraint, "
                            "and see what it did.")),
            exercise("assignment", Tr::tr("Assignment as a model"),
                     Tr::tr("One job for each worker, and one worker for each job, at the least cost.")),
            exercise("magic-square", Tr::tr("Magic square"), Tr::tr("Each digit once, and 15 along every line.")),
            exercise(
                "diagonal-sudoku", Tr::tr("Diagonal Sudoku"),
                Tr::tr("The chapter's rules, and two more. Without those two, this puzzle has several solutions.")),
            exercise("killer-sudoku", Tr::tr("Killer Sudoku"),
                     Tr::tr("There are no givens. The digits of each cage differ, and add up to its total.")),
            exercise("bisection", Tr::tr("Graph bisection"),
                     Tr::tr("Two halves, with few edges between them. If w is too low, all vertices go to one side.")),
            exercise("clustering", Tr::tr("Clustering"),
                     Tr::tr("Points in one group should be near each other. If w is too low, some join no group.")),
            exercise("portfolio", Tr::tr("Portfolio"),
                     Tr::tr("Choose k assets. More caution trades gain for less risk.")),
            exercise("tour", Tr::tr("Tour as a model"),
                     Tr::tr("A bit for each city at each stop. The “mod” adds the leg back to the start.")),
            exercise("placement", Tr::tr("Quadratic assignment"),
                     Tr::tr("Machines with much traffic between them go to places that are near each other.")),
            exercise("knapsack", Tr::tr("Knapsack as a model"),
                     Tr::tr("Move the capacity, and watch the slack bits change.")),
            exercise("set-cover", Tr::tr("Set cover"), Tr::tr("The cheapest sites that together reach every town.")),
            exercise("shifts", Tr::tr("Shifts with wishes"),
                     Tr::tr("Every night is covered, by those who mind it least. Nobody works two nights in a row.")),
            exercise("job-shop", Tr::tr("Job shop"),
                     Tr::tr("Each job has two steps, in order, and a machine does one step at a time.")),
            exercise("sat", Tr::tr("3-SAT"),
                     Tr::tr("A clause's product is 1 just when it fails. Its three factors need an added bit.")),
            exercise("factoring", Tr::tr("Factoring 143"),
                     Tr::tr("The square has products of four bits, which added bits bring down to two."))};
    }

    [[nodiscard]] std::vector<Setup> blanks() const override
    {
        Setup formula = setupOfText(QStringLiteral("(x1 + x2 + x3 - 1)^2\n"));
        formula.name = Tr::tr("Formula or model");
        return {formula};
    }

    [[nodiscard]] QJsonValue answerJson(const Domain& domain, const Answer& answer) const override
    {
        const auto& model = as<AmplDomain>(domain);
        // Each insertion into a QJsonObject moves the keys after it, so they go in sorted.
        QVariantMap values;
        for (int variable = 0; const mathprog::Expansion::Variable& each : model.expansion().variables)
            values.insert(QString::fromStdString(each.name), model.valueOf(variable++, answer));
        return QJsonObject::fromVariantMap(values);
    }

    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override
    {
        const auto& model = as<AmplDomain>(domain);
        QStringList values;
        for (int variable = 0; const mathprog::Expansion::Variable& each : model.expansion().variables)
            values << QString::fromStdString(each.name) + u'=' + exactText(model.valueOf(variable++, answer));
        return values.join(u' ');
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const auto& model = as<AmplDomain>(domain);
        const Lowering::Tie* tie = model.tieOfRow(constraint);
        const auto nameOfBit = [&](int variable) { return variableName(domain, model.firstBit(variable)); };
        return tie ? nameOfBit(tie->bit) + " = " + nameOfBit(tie->first) + u'·' + nameOfBit(tie->second)
                   : Wording::constraintName(domain, constraint);
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        return QString::fromStdString(as<AmplDomain>(domain).text());
    }

    [[nodiscard]] std::optional<PlainFile> plainFile(const Domain& domain) const override
    {
        return PlainFile{QStringLiteral(".mod"), Tr::tr("Model, the text only"), modelText(domain).toUtf8(), {}};
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override { return {{"text", modelText(domain)}}; }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        const std::string text = setup["text"].text().toStdString();
        try {
            return AmplDomain::translate(text, setup.stop());
        } catch (const mathprog::Mistake& mistake) {
            throw setup["text"].error(describe(mistake.remark, text));
        }
    }
};

} // namespace

const ProblemKind& amplKind = AmplKind();

} // namespace annealscope
