#include "annealscope/kinds/maxcut/maxcut_domain.h"
#include "io/kinds/vertex_names.h"
#include "io/qubo/model_draft.h"
#include "io/reading/formats.h"
#include "io/reading/graphs/graph_file.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <algorithm>

// Three formats share one syntax: `n m`, then m lines of `i j w` that count from 1. A graph to cut may also
// come in any format of readGraph().

namespace annealscope {
namespace {

enum class EdgeMeaning : std::uint8_t { Minimum, Maximum, Cut };

Fit fitEdgeList(const Head& head)
{
    const auto has = [&](std::size_t index, int fields) {
        if (index >= head.body().size() || head.body()[index].size() != fields || head.body()[index].isListed)
            return false;
        return std::ranges::all_of(std::span(head.body()[index].fields).first(std::min(fields, 2)), &Field::isCount);
    };
    const std::size_t header = has(0, 1) ? 1 : 0; // OR-Library's count of problems
    if (!has(header, 2))
        return Fit::No;
    return has(header + 1, 3) ? Fit::Marks : head.body().size() == 1 ? Fit::Shape : Fit::No;
}

void addEdge(ModelTerms& model, ModelTerms::Term edge, EdgeMeaning meaning)
{
    const auto [first, second, weight] = edge;
    if (first != second)
        model.terms.push_back({first, second, (meaning == EdgeMeaning::Cut ? -2 : 2) * weight});
    if (meaning == EdgeMeaning::Cut && first != second) {
        model.terms[first].coefficient += weight;
        model.terms[second].coefficient += weight;
    } else if (meaning != EdgeMeaning::Cut && first == second) {
        model.terms[first].coefficient += weight;
    }
}

/// A larger graph is a plain QUBO.
bool isWithinCutLimits(const Graph& graph)
{
    return graph.vertices <= MaxCutDomain::mostVertices && graph.edges.size() <= MaxCutDomain::mostEdges;
}

/// With no model, the edges are only checked.
void readEdges(Table& table, const Row& header, ModelTerms* model, Graph& graph, EdgeMeaning meaning)
{
    header.expect(2, "n m");
    const int headerLine = header.line;
    const int variables = claimedVariables(header, 0);
    const int terms = claimedTerms(header, 1);
    if (model) {
        model->numberVariables(variables, 1);
        for (int variable = 0; variable < variables; ++variable)
            model->terms.push_back({variable, variable, 0});
    }
    for (int found = 0; found < terms; ++found) {
        const Row* row = table.next();
        if (!row)
            throw errorAt(headerLine,
                          Tr::tr("The header promises %1 terms, but the file has %2.").arg(terms).arg(found));
        const ModelTerms::Term edge = termIn(*row, 1, variables);
        if (model)
            addEdge(*model, edge, meaning);
        if (model && meaning == EdgeMeaning::Cut && edge.first != edge.second
            && graph.edges.size() <= MaxCutDomain::mostEdges)
            graph.edges.push_back({edge.first, edge.second, edge.coefficient});
    }
}

template <EdgeMeaning meaning>
Input readEdgeLists(const Head& head, const ReadOptions& options)
{
    ModelDraft draft(options, meaning == EdgeMeaning::Cut ? Remarks::Scope::Offset : Remarks::Scope::Vartype);
    draft.isMaximized = meaning != EdgeMeaning::Minimum;
    Table table = draft.table(head);
    const Row* row = &expectRow(table.next());
    int count = 1;
    if (row->size() == 1) {
        count = row->count(0, maxPuzzles, Tr::tr("The file has %1 models, and the limit is %2."));
        row = &expectRow(count > 0 ? table.next() : nullptr);
    }
    Graph graph;
    const int wanted = std::clamp(options.index, 0, count - 1);
    for (int index = 0; index < count; ++index, row = table.next()) {
        if (!row)
            throw errorAt(table.line(), Tr::tr("The file promises %1 models, but has %2.").arg(count).arg(index));
        readEdges(table, *row, index == wanted ? &draft.model : nullptr, graph, meaning);
    }
    if (row)
        throw errorAt(row->line, Tr::tr("The file goes on past the terms that its header promises."));
    draft.notes << table.notes();
    if (count > 1)
        draft.notes << Tr::tr("The file has %1 models. This is number %2.").arg(count).arg(wanted + 1);
    Input input = std::move(draft).finish();
    input.modelCount = count;
    auto& plain = std::get<1>(input.content);
    graph.vertices = plain->statement.variables;
    if (!graph.edges.empty() && isWithinCutLimits(graph) && plain->makeObjective()->offset() == 0) {
        graph.names = namesInComments(head.text(), graph.vertices, options.stop);
        plain = makeDomain<MaxCutDomain>(std::move(graph));
    }
    return input;
}

Input readMaxCut(const Head& head, const ReadOptions& options)
{
    if (options.vartype == Vartype::Spin)
        throw FileError(Tr::tr("A cut is the same over spins and bits. Leave out --vartype."));
    if (fitEdgeList(head) != Fit::No)
        return readEdgeLists<EdgeMeaning::Cut>(head, options);
    GraphFile file = readGraph(head, options, GraphUse::Cut);
    if (isWithinCutLimits(file.graph))
        return problemInput(makeDomain<MaxCutDomain>(std::move(file.graph)), file.notes, options);
    ModelDraft draft(options, Remarks::Scope::Offset);
    draft.isMaximized = true;
    draft.notes = file.notes;
    draft.model.numberVariables(file.graph.vertices, 1);
    for (int vertex = 0; vertex < file.graph.vertices; ++vertex) {
        draft.model.terms.push_back({vertex, vertex, 0});
        if (!file.graph.names.empty())
            draft.model.labels[vertex] = compactJson(vertexName(file.graph.names, vertex));
    }
    for (const auto& [first, second, weight] : file.graph.edges)
        addEdge(draft.model, {first, second, weight}, EdgeMeaning::Cut);
    return std::move(draft).finish();
}

} // namespace

extern const Format biqMacFormat{"biqmac", [] { return Tr::tr("Biq Mac: minimise x'Qx"); }, fitEdgeList,
                                 readEdgeLists<EdgeMeaning::Minimum>};
extern const Format mqLibFormat{"mqlib", [] { return Tr::tr("MQLib, OR-Library: maximise x'Qx"); }, fitEdgeList,
                                readEdgeLists<EdgeMeaning::Maximum>};
extern const Format maxCutFormat{"maxcut", [] { return Tr::tr("Max-cut (Gset, or any graph): maximise the cut"); },
                                 [](const Head& head) { return std::max(fitEdgeList(head), fitGraph(head)); },
                                 readMaxCut};

} // namespace annealscope
