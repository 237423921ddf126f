#include "annealscope/kinds/shifts/shifts_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Setup fourPeople()
{
    return setupOf<ShiftsDomain>(
        Roster{{{1, 4, 2, 5, 3, 6, 2}, {3, 1, 4, 2, 5, 4, 6}, {2, 3, 1, 4, 2, 7, 5}, {5, 2, 3, 1, 6, 3, 4}},
               {1, 1, 1, 1, 2, 2, 1},
               3});
}

class ShiftsKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "shifts"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {
            {"shifts", Tr::tr("Night shifts"),
             Tr::tr(
                 "Four people cover a week at the least cost. Nobody works more than three nights, or two in a row."),
             fourPeople}};
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const Roster& roster = as<ShiftsDomain>(domain).roster();
        const Constraint& rule = domain.statement.constraints[constraint];
        const QString person = QString::fromStdString(ShiftsDomain::personName(rule.members.back() / roster.nights()));
        const int night = rule.members.back() % roster.nights();
        switch (rule.family) {
        case 0: return Tr::tr("%1 on night %2").arg(roster.needed[night]).arg(night + 1);
        case 1: return Tr::tr("At most %1 nights for %2").arg(roster.mostNights).arg(person);
        default: return Tr::tr("Not both nights %1 and %2 for %3").arg(night).arg(night + 1).arg(person);
        }
    }

    [[nodiscard]] std::optional<Datum> sizeOf(const Domain& domain) const override
    {
        const Roster& roster = as<ShiftsDomain>(domain).roster();
        const auto changedTo = [&roster](double value) {
            Roster edited = roster;
            edited.mostNights = static_cast<int>(value);
            return makeDomain<ShiftsDomain>(std::move(edited));
        };
        return Datum{.title = Tr::tr("Most nights"),
                     .value = static_cast<double>(roster.mostNights),
                     .limit = {0, static_cast<double>(roster.nights())},
                     .changedTo = changedTo,
                     .isWhole = true};
    }

    [[nodiscard]] std::vector<Datum> dataOf(const Domain& domain, int bit) const override
    {
        const Roster& roster = as<ShiftsDomain>(domain).roster();
        const std::div_t place = std::div(bit, roster.nights());
        return {{Tr::tr("How much %1 minds night %2")
                     .arg(QString::fromStdString(ShiftsDomain::personName(place.quot)))
                     .arg(place.rem + 1),
                 roster.costs[place.quot][place.rem],
                 {0, greatestCoefficient},
                 [&roster, place](double value) {
                     Roster edited = roster;
                     edited.costs[place.quot][place.rem] = value;
                     return makeDomain<ShiftsDomain>(std::move(edited));
                 }}};
    }

    [[nodiscard]] QJsonValue answerJson(const Domain& domain, const Answer& answer) const override
    {
        const Roster& roster = as<ShiftsDomain>(domain).roster();
        QJsonObject people;
        for (int person = 0; person < roster.people(); ++person) {
            QJsonArray nights;
            for (int night = 0; night < roster.nights(); ++night) {
                if (answer[person * roster.nights() + night] != 0)
                    nights.append(night + 1);
            }
            people.insert(QString::fromStdString(ShiftsDomain::personName(person)), nights);
        }
        return people;
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        const Roster roster = as<ShiftsDomain>(domain).roster();
        return {{"costs", jsonTableOf(roster.costs)},
                {"needed", jsonArrayOf(roster.needed)},
                {"most_nights", roster.mostNights}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        Roster roster{{}, setup["needed"].wholes({0, ShiftsDomain::mostPeople}, ShiftsDomain::mostNights)};
        roster.mostNights = setup["most_nights"].whole({0, static_cast<double>(roster.nights())});
        for (const JsonField& row : setup["costs"].items(ShiftsDomain::mostPeople))
            roster.costs.push_back(row.row({0, greatestCoefficient}, roster.nights()));
        if (roster.people() == 0 || roster.nights() == 0)
            throw setup["costs"].error(Tr::tr("The list is empty."));
        return makeDomain<ShiftsDomain>(std::move(roster));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const Roster& roster = as<ShiftsDomain>(domain).roster();
        const QStringList nights = symbolsOf({}, roster.nights());
        QStringList people;
        for (int person = 0; person < roster.people(); ++person)
            people << QString::fromStdString(ShiftsDomain::personName(person));
        return ModelText("shifts")
            .set("Person", people)
            .parameter("nights", roster.nights())
            .parameter("most", roster.mostNights)
            .columns({}, nights, {{"needed", {roster.needed.begin(), roster.needed.end()}}})
            .table("minds", people, nights, roster.costs);
    }
};

} // namespace

const ProblemKind& shiftsKind = ShiftsKind();

} // namespace annealscope
