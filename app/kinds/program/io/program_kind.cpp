#include "kinds/program/io/program_kind.h"

#include "annealscope/kinds/program/implied_bounds.h"
#include "io/kinds/graph_json.h"
#include "io/reading/input.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"
#include "kinds/program/io/program_model.h"

#include <QSet>

namespace annealscope {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
constexpr Limit programLimit{-IntegerProgram::greatestCoefficient, IntegerProgram::greatestCoefficient};

QJsonArray termsJson(std::span<const Coupling> terms)
{
    QJsonArray list;
    for (const auto& [variable, coefficient] : terms)
        list.append(QJsonArray{variable, coefficient});
    return list;
}

/// An entry is so many variables, by their place, and a coefficient.
std::vector<double> termFrom(const JsonField& json, int factors, std::size_t variables)
{
    std::vector<double> term = json.row(programLimit, factors + 1);
    const Limit places{0, static_cast<double>(variables) - 1};
    for (int factor = 0; factor < factors; ++factor) {
        if (!places.admits(term[factor]) || term[factor] != std::floor(term[factor]))
            std::ignore = json.items(factors + 1)[factor].whole(places);
    }
    return term;
}

std::vector<Coupling> termsFrom(const JsonField& json, std::size_t variables)
{
    std::vector<Coupling> terms;
    QSet<int> seen;
    for (const JsonField& entry : json.items(static_cast<qsizetype>(variables))) {
        const std::vector<double> term = termFrom(entry, 1, variables);
        terms.push_back({static_cast<int>(term[0]), term[1]});
        if (seen.contains(terms.back().variable))
            throw entry.error(Tr::tr("Variable %1 is listed twice.").arg(terms.back().variable));
        seen << terms.back().variable;
    }
    return terms;
}

/// Labels are made from the names, and must differ.
bool isNewName(QSet<QString>& names, const JsonField& name)
{
    const qsizetype before = names.size();
    return (names << name.text()).size() > before;
}

Setup workshop()
{
    const auto model = std::get<1>(readFile(QStringLiteral(":/examples/workshop.lp")).content);
    return {{}, model, defaultSettings(*model)};
}

class ProgramKind final : public ProblemKind, public ProgramWording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "lp"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {
            {"lp", Tr::tr("An LP file"),
             Tr::tr("A workshop's plan, with integers, inequalities and a soft row. Open or paste a file of your own."),
             workshop}};
    }

    [[nodiscard]] QJsonValue answerJson(const Domain& domain, const Answer& answer) const override
    {
        QJsonObject values;
        for (auto value = answer.begin();
             const IntegerProgram::Variable& variable : as<ProgramDomain>(domain).program().variables)
            values.insert(QString::fromStdString(variable.name), variable.unit * *value++);
        return values;
    }

    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override
    {
        QStringList values;
        for (const IntegerProgram::Variable& variable : as<ProgramDomain>(domain).program().variables)
            values << QString::fromStdString(variable.name) + u'=' + exactText(variable.unit * answer[values.size()]);
        return values.join(u' ');
    }

    [[nodiscard]] bool canSoften() const override { return true; }

    [[nodiscard]] std::vector<Datum> dataOf(const Domain& domain, int bit) const override
    {
        const auto& bits = as<ProgramDomain>(domain);
        const IntegerProgram& program = bits.program();
        int variable = 0;
        while (variable + 1 < std::ssize(program.variables) && bits.firstBit(variable + 1) <= bit)
            ++variable;
        std::vector<Datum> numbers;
        const auto offer = [&](const QString& title, double value, const auto& set) {
            if (numbers.size() == Datum::mostOfBit)
                return;
            numbers.push_back(
                {title, value, {-greatestCoefficient, greatestCoefficient}, [&program, set](double changed) {
                     IntegerProgram edited = program;
                     set(edited, changed);
                     return instanceOfProgram(std::move(edited));
                 }});
        };
        const auto shortName = [](const auto& named) { return excerpt(QString::fromStdString(named.name)); };
        const auto placeIn = [&](const std::vector<Coupling>& terms) {
            return std::ranges::find(terms, variable, &Coupling::variable) - terms.begin();
        };
        if (const auto place = placeIn(program.linear); place < std::ssize(program.linear)) {
            offer(Tr::tr("%1 in the objective").arg(shortName(program.variables[variable])),
                  program.linear[place].coefficient,
                  [place](IntegerProgram& edited, double value) { edited.linear[place].coefficient = value; });
        }
        // Bounds that were worked out from the rows would no longer follow from them.
        if (std::ranges::any_of(program.variables, [](const auto& each) { return each.stated.has_value(); }))
            return numbers;
        for (std::size_t index = 0; index < program.rows.size() && numbers.size() < Datum::mostOfBit; ++index) {
            const IntegerProgram::Row& row = program.rows[index];
            const auto place = placeIn(row.terms);
            if (place == std::ssize(row.terms))
                continue;
            offer(Tr::tr("in %1").arg(shortName(row)), row.terms[place].coefficient,
                  [=](IntegerProgram& edited, double value) { edited.rows[index].terms[place].coefficient = value; });
            if (std::isinf(row.least) != std::isinf(row.most)) {
                const auto end = std::isinf(row.least) ? &IntegerProgram::Row::most : &IntegerProgram::Row::least;
                offer(shortName(row) + (std::isinf(row.least) ? QStringLiteral(" ≤") : QStringLiteral(" ≥")), row.*end,
                      [=](IntegerProgram& edited, double value) { edited.rows[index].*end = value; });
            }
        }
        return numbers;
    }

    [[nodiscard]] SharedDomain softened(const Domain& domain, int constraint,
                                        std::optional<double> weight) const override
    {
        IntegerProgram program = as<ProgramDomain>(domain).program();
        program.rows.at(constraint).softWeight = weight;
        std::vector<IntegerRange> stated;
        std::ranges::transform(program.variables, std::back_inserter(stated), &IntegerProgram::Variable::statedRange);
        if (const std::optional<int> loose = deriveBounds(program, stated))
            throw Error(
                Tr::tr(
                    "If this row could be broken, nothing would bound the integer \"%1\". Give it Bounds in the file.")
                    .arg(excerpt(QString::fromStdString(program.variables[*loose].name))));
        return instanceOfProgram(std::move(program));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        return modelTextOf(as<ProgramDomain>(domain).program());
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        const IntegerProgram& program = as<ProgramDomain>(domain).program();
        const auto finite = [](double bound) { return std::isfinite(bound) ? bound : QJsonValue(); };
        QJsonArray variables;
        for (const auto& [name, least, most, unit, stated] : program.variables) {
            QJsonObject variable{
                {"name", QString::fromStdString(name)}, {"least", least}, {"most", most}, {"unit", unit}};
            if (stated)
                variable.insert(u"stated",
                                QJsonObject{{"least", finite(stated->least)}, {"most", finite(stated->most)}});
            variables.append(variable);
        }
        QJsonArray quadratic;
        for (const auto& [first, second, coefficient] : program.quadratic)
            quadratic.append(QJsonArray{first, second, coefficient});
        QJsonArray rows;
        for (const IntegerProgram::Row& row : program.rows)
            rows.append(QJsonObject{{"name", QString::fromStdString(row.name)},
                                    {"terms", termsJson(row.terms)},
                                    {"least", finite(row.least)},
                                    {"most", finite(row.most)},
                                    {"soft", finite(row.softWeight.value_or(unbounded))}});
        return {{"program", QJsonObject{{"sense", nameOf(program.sense)},
                                        {"variables", variables},
                                        {"constant", program.constant},
                                        {"linear", termsJson(program.linear)},
                                        {"quadratic", quadratic},
                                        {"rows", rows}}}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        const JsonField json = setup["program"];
        IntegerProgram program{.sense = json["sense"].choice<Sense>(),
                               .constant = json["constant"].number(programLimit)};
        QSet<QString> names;
        for (const JsonField& variable : json["variables"].items(IntegerProgram::mostBits)) {
            if (!isNewName(names, variable["name"]))
                throw variable["name"].error(Tr::tr("Another variable has this name."));
            const double least =
                variable["least"].whole({-IntegerProgram::greatestBound, IntegerProgram::greatestBound});
            program.variables.push_back({variable["name"].text().toStdString(), static_cast<int>(least),
                                         variable["most"].whole({least, least + IntegerProgram::widestRange}),
                                         variable["unit"].number(programLimit)});
            if (const JsonField stated = variable["stated"]; stated.isPresent()) {
                const auto end = [&](const char* key, Limit limit, double open) {
                    return stated[key].isPresent() ? std::round(stated[key].number(limit)) : open;
                };
                program.variables.back().stated = {end("least", {-1e20, least}, -unbounded),
                                                   end("most", {1.0 * program.variables.back().most, 1e20}, unbounded)};
            }
        }
        const std::size_t count = program.variables.size();
        program.linear = termsFrom(json["linear"], count);
        for (const JsonField& entry : json["quadratic"].items(maxTerms)) {
            const std::vector<double> term = termFrom(entry, 2, count);
            program.quadratic.push_back({static_cast<int>(term[0]), static_cast<int>(term[1]), term[2]});
        }
        names.clear();
        for (const JsonField& row : json["rows"].items(IntegerProgram::mostRows)) {
            if (!isNewName(names, row["name"]))
                throw row["name"].error(Tr::tr("Another row has the name \"%1\".").arg(excerpt(row["name"].text())));
            const double least = row["least"].isPresent() ? row["least"].number(programLimit) : -unbounded;
            program.rows.push_back({row["name"].text().toStdString(), termsFrom(row["terms"], count), least,
                                    row["most"].isPresent()
                                        ? row["most"].number({std::max(least, programLimit.least), programLimit.most})
                                        : unbounded});
            if (row["soft"].isPresent())
                program.rows.back().softWeight = row["soft"].number(limits::weight);
        }
        return instanceOfProgram(std::move(program));
    }
};

} // namespace

QString ProgramWording::variableName(const Domain& domain, int variable) const
{
    const QString label = Wording::variableName(domain, variable);
    return label.startsWith(u"bit:") ? label.sliced(4) : label;
}

QString ProgramWording::integerName(const Domain& domain, int integer) const
{
    return QString::fromStdString(as<ProgramDomain>(domain).program().variables[integer].name);
}

double ProgramWording::integerValue(const Domain& domain, int integer, int count) const
{
    const IntegerProgram::Variable& variable = as<ProgramDomain>(domain).program().variables[integer];
    return variable.unit * (variable.least + count);
}

QStringList ProgramWording::encodings(const Domain& domain, int constraint) const
{
    const auto& bits = as<ProgramDomain>(domain);
    QStringList lines;
    for (const Coupling& term : bits.program().rows[constraint].terms) {
        const IntegerProgram::Variable& variable = bits.program().variables[term.variable];
        if (variable.least == 0 && variable.most == 1)
            continue;
        QStringList parts;
        if (variable.least != 0 || variable.most == 0)
            parts << exactText(variable.least * variable.unit);
        for (int bit = bits.firstBit(term.variable); const double value : placeValues(variable.most - variable.least))
            parts << (value == 1 ? QString() : exactText(value) + u' ') + variableName(domain, bit++);
        lines << QString::fromStdString(variable.name) + " = " + parts.join(u" + ");
    }
    return lines;
}

const ProblemKind& programKind = ProgramKind();

SharedDomain instanceOfProgram(IntegerProgram program)
{
    const auto [bits, pairs, terms] = program.size();
    expectAtMost(Tr::tr("Bits, with those of integers"), bits, IntegerProgram::mostBits);
    expectAtMost(Tr::tr("Pairs of bits in the objective"), pairs, IntegerProgram::mostPairs);
    expectAtMost(Tr::tr("Terms of the rows, in bits"), terms, IntegerProgram::mostTerms);
    return makeDomain<ProgramDomain>(std::move(program));
}

} // namespace annealscope
