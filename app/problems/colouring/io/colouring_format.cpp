#include "annealscope/problems/colouring/colouring_domain.h"
#include "io/experiment/graph_json.h"
#include "io/reading/formats.h"
#include "io/reading/rows.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <set>

namespace annealscope {
namespace {

constexpr const char* headerForm = "p edge vertices edges";

Fit fitColouring(const Head& head)
{
    static const QRegularExpression header(R"((^|[\r\n])\W{0,4}p[\s,;]+(edges?|col)[\s,;]+\d)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto isHeader = [](const Row& row) { return header.match(row.text.left(40)).hasMatch(); };
    return std::ranges::any_of(head.rows(), isHeader) || header.match(head.start()).hasMatch() ? Fit::Banner : Fit::No;
}

bool startsWith(const Row& row, QStringView mark)
{
    return row.fields.front().text.compare(mark, Qt::CaseInsensitive) == 0;
}

void expectSize(int verticesAndEdges, int colours)
{
    if (const double size = 1.0 * colours * verticesAndEdges; size > ColouringDomain::mostSize)
        throw pastLimit(Tr::tr("Vertices and edges, times the colours"), size, ColouringDomain::mostSize);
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

Input readColouring(const Head& head, const ReadOptions& options)
{
    Graph graph;
    std::set<std::pair<int, int>> seen;
    PassedLines passed;
    int headerLine = 0;
    int promised = 0;
    int listed = 0;
    std::optional<int> named = options.colours;
    const auto takeComment = [&](QStringView comment, int line) {
        if (!named)
            named = coloursIn(comment, line);
    };
    for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Comment, takeComment); rows.next();) {
        const Row& row = rows.row();
        if (startsWith(row, u"p") && headerLine == 0) {
            row.expect(4, headerForm);
            headerLine = row.line;
            graph.vertices =
                row.count(2, ColouringDomain::mostSize, Tr::tr("The graph has %1 vertices, and the limit is %2."));
            promised =
                row.count(3, 2 * ColouringDomain::mostSize, Tr::tr("The graph has %1 edges, and the limit is %2."));
            // At once where even half of the edges are too many, as the other half may repeat them.
            if (named.value_or(1) * (graph.vertices + promised / 2) > ColouringDomain::mostSize)
                expectSize(graph.vertices + promised, named.value_or(1));
        } else if (startsWith(row, u"e") && headerLine > 0) {
            row.expect(3, "e vertex vertex");
            const int first = row.index(1, 1, graph.vertices) - 1;
            const int second = row.index(2, 1, graph.vertices) - 1;
            if (++listed > 2 * promised)
                break;
            if (first == second)
                passed.add(row.line); // no colouring could keep it
            else if (seen.emplace(std::min(first, second), std::max(first, second)).second)
                graph.edges.push_back({first, second});
        } else if (row.fields.front().isWord && row.fields.front().text.size() > 1 && passed.count() < 1000
                   && (headerLine == 0 || row.words > 1)) {
            passed.add(row.line);
        } else {
            throw errorAt(row.line, Tr::tr("Expected \"%1\".").arg(headerLine == 0 ? headerForm : "e vertex vertex"));
        }
    }
    if (graph.vertices == 0)
        throw errorAt(std::max(headerLine, 1), Tr::tr("A graph needs at least one vertex."));
    // An edge that is listed in both directions may be counted once or twice.
    const auto distinct = static_cast<int>(graph.edges.size());
    const bool isCountedOnce = listed == 2 * distinct && promised == distinct;
    const bool isCountedTwice = listed == distinct && promised == 2 * distinct;
    if (listed != promised && !isCountedOnce && !isCountedTwice)
        throw errorAt(headerLine,
                      Tr::tr("The header promises %1 edges, but the file has %2.").arg(promised).arg(listed));

    QStringList notes = passed.notes();
    if (listed < promised)
        notes << Tr::tr("The header's %1 edges were taken to count each of the file's %2 twice.")
                     .arg(promised)
                     .arg(listed);
    const int colours = named ? *named : greedyColourCount(graph);
    if (!named)
        notes << Tr::tr("The file names no number of colours. It was given %1, which a greedy colouring needs.")
                     .arg(colours);
    if (colours > ColouringDomain::mostColours)
        throw pastLimit(Tr::tr("Colours"), colours, ColouringDomain::mostColours);
    expectSize(graph.vertices + distinct, colours);
    return problemInput(subjectOf(std::make_shared<const ColouringDomain>(std::move(graph), colours)), notes, options);
}

} // namespace

extern const Format colouringFormat{"colouring", [] { return Tr::tr("DIMACS graph: colour it"); }, fitColouring,
                                    readColouring};

} // namespace annealscope
