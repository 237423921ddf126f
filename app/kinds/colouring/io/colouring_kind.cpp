#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/kinds/graph_json.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/kinds/vertex_names.h"
#include "io/text/json.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

/// Eleven regions of a made-up map. The one in the middle has five neighbours in a ring, so three colours will not do.
Setup smallMap()
{
    Graph map{11};
    map.places = {{50, 50}, {50, 78},  {77, 60}, {67, 28}, {33, 28}, {23, 60},
                  {82, 92}, {102, 36}, {50, 2},  {-2, 36}, {18, 92}};
    for (int inner = 1; inner <= 5; ++inner) {
        const int next = inner % 5 + 1;
        map.edges.insert(map.edges.end(),
                         {{0, inner}, {inner, next}, {inner, inner + 5}, {next, inner + 5}, {inner + 5, next + 5}});
    }
    return setupOf<ColouringDomain>(std::move(map), 4);
}

int mostStoredColoursFor(const Graph& graph)
{
    return std::min<int>(ColouringDomain::mostColours,
                         ColouringDomain::mostSize / (graph.vertices + static_cast<int>(graph.edges.size())));
}

int mostColoursFor(const Graph& graph)
{
    int colours = mostStoredColoursFor(graph);
    while (ColouringDomain::pairsOf(graph, colours) > ColouringDomain::mostPairs)
        --colours;
    return colours;
}

class ColouringKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "colouring"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {{"colouring", Tr::tr("Graph colouring"),
                 Tr::tr("Four colours, and no edge with the same at both ends. Three will not do."), smallMap}};
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const auto& colouring = as<ColouringDomain>(domain);
        const std::vector<std::string>& names = colouring.graph().names;
        const int place = constraint - colouring.graph().vertices;
        if (place < 0)
            return Tr::tr("One colour for vertex %1").arg(vertexName(names, constraint));
        const Graph::Edge& edge = colouring.graph().edges[place / colouring.colours()];
        return Tr::tr("Not colour %1 at both %2 and %3")
            .arg(place % colouring.colours() + 1)
            .arg(vertexName(names, edge.first), vertexName(names, edge.second));
    }

    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override
    {
        const std::vector<std::string>& names = as<ColouringDomain>(domain).graph().names;
        return names.empty() ? Wording::answerLine(domain, answer) : namedValues(names, answer);
    }

    [[nodiscard]] std::optional<Datum> sizeOf(const Domain& domain) const override
    {
        const auto& colouring = as<ColouringDomain>(domain);
        return Datum{.title = Tr::tr("Colours"),
                     .value = static_cast<double>(colouring.colours()),
                     .limit = {1, static_cast<double>(mostColoursFor(colouring.graph()))},
                     .changedTo =
                         [&colouring](double value) {
                             return makeDomain<ColouringDomain>(colouring.graph(), static_cast<int>(value));
                         },
                     .isWhole = true};
    }

    [[nodiscard]] bool allows(const Domain& /*domain*/, MapEdit::Action /*action*/) const override { return true; }

    [[nodiscard]] SharedDomain edited(const Domain& domain, const MapEdit& edit) const override
    {
        const auto& colouring = as<ColouringDomain>(domain);
        Graph graph = withEdit(colouring.graph(), edit);
        expectAtMost(Tr::tr("Colours"), colouring.colours(), mostColoursFor(graph));
        return makeDomain<ColouringDomain>(std::move(graph), colouring.colours());
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const auto& colouring = as<ColouringDomain>(domain);
        return ModelText("colouring").parameter("colours", colouring.colours()).graph(colouring.graph());
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        const auto& colouring = as<ColouringDomain>(domain);
        const Graph& graph = colouring.graph();
        QString text = nameComments(graph.names, "c")
                       + QStringLiteral("c annealscope_colours : %1\np edge %2 %3\n")
                             .arg(colouring.colours())
                             .arg(graph.vertices)
                             .arg(graph.edges.size());
        for (const Graph::Edge& edge : graph.edges)
            text += QStringLiteral("e %1 %2\n").arg(edge.first + 1).arg(edge.second + 1);
        return text;
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        return {{"graph", toJson(as<ColouringDomain>(domain).graph())},
                {"colours", as<ColouringDomain>(domain).colours()}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        Graph graph = graphFrom(setup["graph"], ColouringDomain::mostSize, ColouringDomain::mostSize);
        const int colours = setup["colours"].whole({1, static_cast<double>(mostStoredColoursFor(graph))});
        return makeDomain<ColouringDomain>(std::move(graph), colours);
    }
};

} // namespace

const ProblemKind& colouringKind = ColouringKind();

} // namespace annealscope
