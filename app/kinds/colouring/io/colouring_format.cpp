#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/kinds/graph_json.h"
#include "io/reading/graphs/graph_file.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Input readColouring(const Head& head, const ReadOptions& options)
{
    auto [graph, notes, named] = readGraph(head, options, GraphUse::Colouring);
    const int colours = named ? *named : greedyColourCount(graph);
    if (!named)
        notes << Tr::tr("The file names no number of colours. It was given %1, which a greedy colouring needs.")
                     .arg(colours);
    expectAtMost(Tr::tr("Colours"), colours, ColouringDomain::mostColours);
    expectColouringSize(graph.vertices + static_cast<int>(graph.edges.size()), colours);
    expectAtMost(Tr::tr("Pairs in the squares of the rows"), ColouringDomain::pairsOf(graph, colours),
                 ColouringDomain::mostPairs);
    return problemInput(makeDomain<ColouringDomain>(std::move(graph), colours), notes, options);
}

} // namespace

extern const Format colouringFormat{"colouring", [] { return Tr::tr("A graph: colour it"); },
                                    [](const Head& head) { return isDimacsGraph(head) ? Fit::Banner : fitGraph(head); },
                                    readColouring};

} // namespace annealscope
