#include "io/reading/graphs/graph_file.h"

#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/kinds/graph_json.h"
#include "io/reading/graphs/graph_syntaxes.h"
#include "io/reading/xml_text.h"
#include "io/text/tr.h"

namespace annealscope {

GraphFile readGraph(const Head& head, const ReadOptions& options, GraphUse use)
{
    if (isXml(head.text()))
        return readGraphMl(head, options, use);
    return isDimacsGraph(head) ? readDimacsGraph(head, options, use) : readEdgeTable(head, options, use);
}

Fit fitGraph(const Head& head)
{
    if (isXml(head.text()))
        return head.start().contains(u"<graphml") ? Fit::Banner : Fit::No;
    return mayBeEdgeTable(head) ? Fit::Offered : Fit::No;
}

void expectColouringSize(int verticesAndEdges, int colours)
{
    expectAtMost(Tr::tr("Vertices and edges, times the colours"), 1.0 * colours * verticesAndEdges,
                 ColouringDomain::mostSize);
}

} // namespace annealscope
