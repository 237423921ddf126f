#include "io/kinds/problem_kind.h"
#include "io/qubo/dimod_json.h"
#include "io/qubo/model_export.h"
#include "io/text/limits.h"
#include "io/text/tr.h"
#include "kinds/program/io/bit_program.h"
#include "kinds/program/io/program_model.h"

#include <QBuffer>

#include <set>

namespace annealscope {
namespace {

/// A model from a file. Its readers are in io/qubo, since every kind is exported in those formats.
class QuboKind final : public ProblemKind, public Wording, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "qubo"; }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const std::vector<int>& members = domain.statement.constraints[constraint].members;
        if (members.empty())
            return Wording::constraintName(domain, constraint);
        return Tr::tr("One of %1 … %2")
            .arg(variableName(domain, members.front()), variableName(domain, members.back()));
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        // Over bits even if its author had spins, as converting would round.
        const LabelledQubo& labelled = as<QuboDomain>(domain).labelled();
        ModelTerms model = termsOf(labelled.model, Vartype::Binary);
        model.labels = labelled.labels;
        QJsonObject json{{"model", toDimodJson(model)},
                         {"sense", nameOf(labelled.sense)},
                         {"vartype", nameOf(labelled.vartype)},
                         {"constraints", jsonTableOf(labelled.constraints)}};
        if (!labelled.startOrder.empty())
            json.insert(u"start_order", jsonArrayOf(labelled.startOrder));
        return {{"qubo", json}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        const JsonField json = setup["qubo"];
        LabelledQubo labelled = toLabelledQubo(fromDimodJson(json["model"]));
        labelled.sense = json["sense"].choice<Sense>();
        labelled.vartype = json["vartype"].choice<Vartype>();
        std::size_t pairs = 0;
        for (const JsonField& constraint : json["constraints"].items(maxVariables)) {
            std::vector<int> members = constraint.wholes({0, labelled.model.size() - 1.0}, maxVariables);
            labelled.constraints.push_back(members);
            std::ranges::sort(members);
            if (const auto twice = std::ranges::adjacent_find(members); twice != members.end())
                throw constraint.error(Tr::tr("Variable %1 is listed twice.").arg(*twice));
            pairs += members.size() * members.size() / 2;
            if (pairs > maxTerms)
                throw constraint.error(Tr::tr("The model has more than the limit of %1 terms.").arg(maxTerms));
        }
        if (const JsonField order = json["start_order"]; order.isPresent()) {
            labelled.startOrder = order.wholes({0, labelled.model.size() - 1.0}, labelled.model.size());
            const std::set<int> distinct(labelled.startOrder.begin(), labelled.startOrder.end());
            order.expectLength(distinct.size(), labelled.model.size());
        }
        return makeDomain<QuboDomain>(std::move(labelled));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        return modelTextOf(programOverBits(domain));
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        if (domain.hasConstraints())
            return lpTextOf(domain);
        // Unlike an LP file, COO keeps spins and labels, and holds a model of any size.
        QBuffer text;
        text.open(QIODevice::WriteOnly);
        writeModel(text, Problem(std::make_shared<const QuboDomain>(as<QuboDomain>(domain)), {.infersGroups = false}),
                   ModelScope::Full, ExportFormat::Coo);
        return QString::fromUtf8(text.data());
    }
};

} // namespace

const ProblemKind& quboKind = QuboKind();

} // namespace annealscope
