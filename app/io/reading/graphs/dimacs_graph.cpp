#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/kinds/vertex_names.h"
#include "io/reading/graphs/graph_syntaxes.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

bool startsWith(const Row& row, QStringView mark)
{
    return row.fields.front().text.compare(mark, Qt::CaseInsensitive) == 0;
}

/// From the comment that `show` writes.
std::optional<int> coloursIn(QStringView comment, int line)
{
    static const QRegularExpression form(R"(^\s*annealscope_colours\s*[:=](.*))");
    const QRegularExpressionMatch match = form.match(comment.left(60).toString());
    if (!match.hasMatch())
        return std::nullopt;
    const std::int64_t colours = parseWholeNumber(match.captured(1).trimmed()).value_or(0);
    if (colours < 1 || colours > ColouringDomain::mostColours)
        throw errorAt(line, Tr::tr("Expected a whole number from %1 to %2.").arg(1).arg(ColouringDomain::mostColours));
    return static_cast<int>(colours);
}

/// An edge that is listed in both directions may be counted once or twice.
QStringList checkedEdgeCount(int headerLine, int promised, int listed, int distinct)
{
    const bool isCountedOnce = listed == 2 * distinct && promised == distinct;
    const bool isCountedTwice = listed == distinct && promised == 2 * distinct;
    if (listed != promised && !isCountedOnce && !isCountedTwice)
        throw errorAt(headerLine,
                      Tr::tr("The header promises %1 edges, but the file has %2.").arg(promised).arg(listed));
    if (listed < promised)
        return {
            Tr::tr("The header's %1 edges were taken to count each of the file's %2 twice.").arg(promised).arg(listed)};
    return {};
}

} // namespace

bool isDimacsGraph(const Head& head)
{
    static const QRegularExpression header(R"((^|[\r\n])\W{0,4}p[\s,;]+(edges?|col)[\s,;]+\d)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto isHeader = [](const Row& row) { return header.match(row.text.left(40)).hasMatch(); };
    return std::ranges::any_of(head.rows(), isHeader) || header.match(head.start()).hasMatch();
}

GraphFile readDimacsGraph(const Head& head, const ReadOptions& options, GraphUse use)
{
    constexpr const char* headerForm = "p edge vertices edges";
    constexpr int mostSize = ColouringDomain::mostSize;
    GraphDraft draft(use);
    int headerLine = 0;
    int vertices = 0;
    int promised = 0;
    int listed = 0;
    bool describesVertices = false;
    std::optional<int> colours = options.colours;
    const auto takeComment = [&](QStringView comment, int line) {
        if (!colours)
            colours = coloursIn(comment, line);
    };
    for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Comment, takeComment); rows.next();) {
        const Row& row = rows.row();
        if (startsWith(row, u"p") && headerLine == 0) {
            row.expect(4, headerForm);
            headerLine = row.line;
            vertices = row.count(2, mostSize, Tr::tr("The graph has %1 vertices, and the limit is %2."));
            promised = row.count(3, 2 * mostSize, Tr::tr("The graph has %1 edges, and the limit is %2."));
            // At once where even half of the edges are too many, as the other half may repeat them.
            if (use == GraphUse::Colouring && colours.value_or(1) * (vertices + promised / 2) > mostSize)
                expectColouringSize(vertices + promised, colours.value_or(1));
            draft.numberVertices(vertices, 1);
        } else if (startsWith(row, u"e") && headerLine > 0) {
            const bool hasWeight = use == GraphUse::Cut && row.size() == 4;
            row.expect(hasWeight ? 4 : 3, "e vertex vertex");
            const Graph::Edge edge{row.index(1, 1, vertices) - 1, row.index(2, 1, vertices) - 1,
                                   hasWeight ? row.coefficient(3) : 1};
            if (++listed > 2 * promised)
                break;
            draft.addEdge(edge, row.line);
        } else if (headerLine > 0 && row.size() > 2
                   && (startsWith(row, u"n") || startsWith(row, u"v") || startsWith(row, u"d")
                       || startsWith(row, u"x"))) {
            describesVertices = true;
        } else if (row.fields.front().isWord && row.fields.front().text.size() > 1 && draft.passed.count() < 1000
                   && (headerLine == 0 || row.words > 1)) {
            draft.passed.add(row.line);
        } else {
            throw errorAt(row.line, Tr::tr("Expected \"%1\".").arg(headerLine == 0 ? headerForm : "e vertex vertex"));
        }
    }
    if (vertices == 0)
        throw errorAt(std::max(headerLine, 1), Tr::tr("A graph needs at least one vertex."));
    draft.notes << checkedEdgeCount(headerLine, promised, listed, draft.edgeCount());
    if (describesVertices)
        draft.notes << Tr::tr("The lines that give the vertices' weights or places were passed over.");
    GraphFile file = std::move(draft).finish(options);
    file.colours = colours;
    file.graph.names = namesInComments(head.text(), vertices, options.stop);
    return file;
}

} // namespace annealscope
