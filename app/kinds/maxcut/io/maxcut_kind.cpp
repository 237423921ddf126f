#include "annealscope/kinds/maxcut/maxcut_domain.h"
#include "io/kinds/graph_json.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/kinds/vertex_names.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Setup twelveVertices()
{
    Graph graph{12};
    graph.places = {{8, 88}, {40, 96}, {74, 92}, {98, 68}, {24, 62}, {58, 66},
                    {0, 36}, {42, 38}, {80, 40}, {18, 6},  {56, 4},  {96, 10}};
    graph.edges = {{0, 1, 2},  {0, 4, 1},  {0, 6, 2},  {1, 2, 1},  {1, 4, 3}, {1, 5, 2}, {2, 3, 2},
                   {2, 5, 3},  {3, 5, 1},  {3, 8, 2},  {3, 11, 1}, {4, 5, 2}, {4, 6, 2}, {4, 7, 1},
                   {5, 7, 3},  {5, 8, 1},  {6, 7, 2},  {6, 9, 1},  {7, 8, 2}, {7, 9, 3}, {7, 10, 1},
                   {8, 10, 3}, {8, 11, 2}, {9, 10, 2}, {10, 11, 1}};
    return setupOf<MaxCutDomain>(std::move(graph));
}

class MaxCutKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "maxcut"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {{"maxcut", Tr::tr("Max-cut"),
                 Tr::tr("Two sides for twelve vertices, with the most weight between them. It has no constraints."),
                 twelveVertices}};
    }

    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override
    {
        return vertexName(as<MaxCutDomain>(domain).graph().names, variable);
    }

    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override
    {
        const std::vector<std::string>& names = as<MaxCutDomain>(domain).graph().names;
        return names.empty() ? Wording::answerLine(domain, answer) : namedValues(names, answer);
    }

    [[nodiscard]] bool allows(const Domain& /*domain*/, MapEdit::Action /*action*/) const override { return true; }

    [[nodiscard]] SharedDomain edited(const Domain& domain, const MapEdit& edit) const override
    {
        Graph graph = withEdit(as<MaxCutDomain>(domain).graph(), edit);
        expectAtMost(Tr::tr("Vertices"), graph.vertices, MaxCutDomain::mostVertices);
        expectAtMost(Tr::tr("Edges"), static_cast<double>(graph.edges.size()), MaxCutDomain::mostEdges);
        return makeDomain<MaxCutDomain>(std::move(graph));
    }

    [[nodiscard]] std::vector<Datum> dataOf(const Domain& domain, int bit) const override
    {
        const Graph& graph = as<MaxCutDomain>(domain).graph();
        std::vector<Datum> weights;
        for (std::size_t index = 0; index < graph.edges.size() && weights.size() < Datum::mostOfBit; ++index) {
            const auto& [first, second, weight] = graph.edges[index];
            if (first != bit && second != bit)
                continue;
            weights.push_back({excerpt(variableName(domain, first)) + u'–' + excerpt(variableName(domain, second)),
                               weight,
                               {-1e9, 1e9},
                               [&graph, index](double value) {
                                   Graph edited = graph;
                                   edited.edges[index].weight = value;
                                   return makeDomain<MaxCutDomain>(std::move(edited));
                               }});
        }
        return weights;
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        return ModelText("max-cut").graph(as<MaxCutDomain>(domain).graph(), "weight");
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        const Graph& graph = as<MaxCutDomain>(domain).graph();
        QString text =
            nameComments(graph.names, "#") + QStringLiteral("%1 %2\n").arg(graph.vertices).arg(graph.edges.size());
        for (const auto& [first, second, weight] : graph.edges)
            text += QStringLiteral("%1 %2 %3\n").arg(first + 1).arg(second + 1).arg(exactText(weight));
        return text;
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        return {{"graph", toJson(as<MaxCutDomain>(domain).graph())}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        return makeDomain<MaxCutDomain>(graphFrom(setup["graph"], MaxCutDomain::mostVertices, MaxCutDomain::mostEdges));
    }
};

} // namespace

const ProblemKind& maxCutKind = MaxCutKind();

} // namespace annealscope
