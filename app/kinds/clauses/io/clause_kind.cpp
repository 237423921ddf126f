#include "annealscope/kinds/clauses/clause_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

std::vector<int> trueLiteralsOf(const Answer& answer)
{
    std::vector<int> literals;
    for (int variable = 1; const int bit : answer)
        literals.push_back(bit != 0 ? variable++ : -variable++);
    return literals;
}

QString literalsText(std::span<const int> literals)
{
    QStringList words;
    for (const int literal : literals)
        words << QString::number(literal);
    return words.join(u' ');
}

class ClauseKind final : public ProblemKind, public Wording, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "cnf"; }

    [[nodiscard]] bool ratesSolutions() const override { return false; }
    [[nodiscard]] QString familyName(const QString& /*family*/) const override { return Tr::tr("Clauses"); }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        constexpr std::size_t mostWritten = 4;
        const std::vector<int>& clause = as<ClauseDomain>(domain).formula().clauses[constraint];
        QStringList literals;
        for (const int literal : std::span(clause).first(std::min(clause.size(), mostWritten)))
            literals << QStringLiteral("%1x%2").arg(literal < 0 ? u"¬" : u"", QString::number(std::abs(literal)));
        if (clause.size() > mostWritten)
            literals << QStringLiteral("…");
        return Tr::tr("Clause %1: %2").arg(QString::number(constraint + 1), literals.join(QStringLiteral(" ∨ ")));
    }

    [[nodiscard]] QJsonValue answerJson(const Domain& /*domain*/, const Answer& answer) const override
    {
        return jsonArrayOf(trueLiteralsOf(answer));
    }
    [[nodiscard]] QString answerLine(const Domain& /*domain*/, const Answer& answer) const override
    {
        return literalsText(trueLiteralsOf(answer));
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        const Clauses& formula = as<ClauseDomain>(domain).formula();
        return {{"variables", formula.variables}, {"clauses", jsonTableOf(formula.clauses)}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        Clauses formula{setup["variables"].whole({1, Clauses::mostVariables})};
        qsizetype room = maxTerms;
        for (const JsonField& clause : setup["clauses"].items(Clauses::mostClauses)) {
            formula.clauses.push_back(clause.wholes({-1.0 * formula.variables, 1.0 * formula.variables}, room));
            room -= std::ssize(formula.clauses.back());
            if (std::ranges::count(formula.clauses.back(), 0) > 0)
                throw clause.error(Tr::tr("A literal cannot be 0."));
        }
        if (formula.clauses.empty())
            throw setup["clauses"].error(Tr::tr("The list is empty."));
        return makeDomain<ClauseDomain>(std::move(formula));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const Clauses& formula = as<ClauseDomain>(domain).formula();
        ModelText text("clauses");
        text.parameter("n", formula.variables).parameter("m", static_cast<double>(formula.clauses.size()));
        for (int number = 0; const std::vector<int>& clause : formula.clauses) {
            QStringList literals;
            for (const int literal : clause)
                literals << QString::number(literal);
            literals.removeDuplicates();
            text.set(QStringLiteral("Clause[%1]").arg(++number), literals);
        }
        return text;
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        const Clauses& formula = as<ClauseDomain>(domain).formula();
        QString text = QStringLiteral("p cnf %1 %2\n").arg(formula.variables).arg(formula.clauses.size());
        for (const std::vector<int>& clause : formula.clauses)
            text += literalsText(clause) + " 0\n";
        return text;
    }
};

} // namespace

const ProblemKind& clauseKind = ClauseKind();

} // namespace annealscope
