#include "io/reading/graphs/graph_syntaxes.h"
#include "io/reading/short_list.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

// An edge on each line: two numbers or names, and perhaps a weight.

namespace annealscope {
namespace {

/// NetworkX ends each line with the edge's attributes as a dict. This leaves only the weight of it.
Row withoutAttributes(const Row& row)
{
    static const QRegularExpression weight(R"(['"]weight['"]\s*:\s*([^,}]+))");
    const qsizetype brace = row.text.indexOf(u'{');
    if (brace < 1 || !row.text.trimmed().endsWith(u'}'))
        return row;
    const QString value = weight.match(row.text, brace).captured(1);
    Row plain{.text = row.text.left(brace) + (value.isEmpty() ? QStringLiteral("1") : value),
              .line = row.line,
              .column = row.column};
    plain.split();
    return plain;
}

/// What the first rows show of the whole table.
class EdgeLayout {
public:
    explicit EdgeLayout(const Head& head)
    {
        // The head takes a row that starts with c for a comment, but here it may be an edge.
        constexpr std::size_t mostRows = 200;
        qsizetype size = 0;
        for (Rows rows(head.text(), {}, LeadingC::Name);
             m_rows.size() < mostRows && size < maxLineBytes && rows.next();)
            size += m_rows.emplace_back(withoutAttributes(rows.row())).text.size();
        std::map<std::tuple<int, QChar, bool>, int> shapes;
        for (int commonest = 0; const Row& row : m_rows) {
            if (const int count = ++shapes[{row.size(), row.delimiter, row.words == 0}];
                row.size() > 1 && count >= commonest) {
                commonest = count;
                m_typical = row;
            }
        }
        findFirstEdge();
    }

    [[nodiscard]] std::span<const Row> firstEdges() const { return std::span(m_rows).subspan(m_first); }
    [[nodiscard]] const Row* heading() const { return m_places ? &m_rows[m_first - 1] : nullptr; }
    [[nodiscard]] bool isNumbered() const
    {
        return m_typical.size() > 1 && !m_typical.fields[0].isWord && !m_typical.fields[1].isWord;
    }

    /// True for a title or a footer, as opposed to an edge with a slip.
    [[nodiscard]] bool isText(const Row& row) const
    {
        if (row.words == 0)
            return false;
        // A stray quote or bracket hides the delimiters after it.
        if (row.delimiter != m_typical.delimiter && m_typical.delimiter != u' '
            && row.text.contains(m_typical.delimiter))
            return false;
        if (m_places)
            return row.delimiter != m_typical.delimiter || isTotal(row)
                   || (isNumbered() ? row.words == row.size() : row.size() == 1);
        if (isNumbered())
            return row.words == row.size()
                   || (row.fields.front().isWord
                       && (row.size() != m_typical.size() || row.delimiter != m_typical.delimiter || isTotal(row)));
        const bool lacksWeight = row.size() == 3 && row.fields.back().isWord && row.words == 3;
        return row.delimiter != m_typical.delimiter || row.size() < 2 || row.size() > 3 || lacksWeight
               || row.fields.front().text.endsWith(u':');
    }

    /// The fields of the two ends, and of the weight or -1. Throws FileError.
    [[nodiscard]] std::array<int, 3> fieldsOf(const Row& row) const
    {
        if (m_places) {
            row.expectWithin(heading()->places);
            const auto [first, second, weight] = *m_places;
            return {row.fieldAt(first), row.fieldAt(second), weight < 0 ? -1 : row.fieldAt(weight)};
        }
        const bool hasWeight = m_typical.size() > 2;
        row.expect(hasWeight ? 3 : 2, hasWeight ? "vertex vertex weight" : "vertex vertex");
        return {0, 1, hasWeight ? 2 : -1};
    }

    /// How often the first rows name this vertex.
    [[nodiscard]] std::ptrdiff_t mentionsOf(const Field& vertex) const
    {
        return std::ranges::count_if(
            m_rows, [&](const Row& row) { return std::ranges::count(row.fields, vertex.text, &Field::text) > 0; });
    }

private:
    void findFirstEdge()
    {
        constexpr std::size_t mostTitles = 20;
        for (std::size_t index = 0; index < std::min(m_rows.size(), mostTitles) && !m_places; ++index) {
            m_places = placesIn(m_rows[index]);
            m_first = m_places ? index + 1 : 0;
        }
        while (!m_places && m_first < m_rows.size() && isText(m_rows[m_first]))
            ++m_first;
    }

    [[nodiscard]] std::optional<std::array<int, 3>> placesIn(const Row& row) const
    {
        static const QRegularExpression form(
            QStringLiteral(
                R"(^(?:(source|target|src|dst|from|to|head|tail|start|end|始点|終点|[ijuv]|(?:node|vertex|頂点)[ _]?[012abuv]?))"
                R"(|(w|weights?|value|cost|distance|length|capacity|重み))$)"),
            QRegularExpression::CaseInsensitiveOption);
        std::vector<int> ends;
        int weight = -1;
        if (row.words < row.size() || row.delimiter != m_typical.delimiter || row.places < m_typical.size()
            || row.size() > 50)
            return std::nullopt;
        for (const Field& field : row.fields) {
            const int role = form.match(field.text.left(40).toString()).lastCapturedIndex();
            // Vertices may well be called u and v, but then they have other edges too.
            if (role == 1 && mentionsOf(field) <= 1)
                ends.push_back(field.place);
            else if (role == 2 && weight < 0)
                weight = field.place;
        }
        if (weight < 0 && row.size() == 3 && ends == std::vector{0, 1} && m_typical.fields.back().isNumber())
            weight = 2;
        return ends.size() == 2 ? std::optional(std::array{ends[0], ends[1], weight}) : std::nullopt;
    }

    std::vector<Row> m_rows;
    Row m_typical;
    std::size_t m_first = 0;
    std::optional<std::array<int, 3>> m_places; ///< Of the two ends and the weight, if a heading names them.
};

/// The numbers of vertices and edges may stand above a list of pairs, where they look like one more edge.
struct EdgeCounts {
    int vertices = 0;
    int firstVertex = 1;
};

/// Throws FileError if the first row can only be such counts, and they are wrong.
std::optional<EdgeCounts> edgeCountsOf(const Head& head, const EdgeLayout& layout, const std::stop_token& stop)
{
    const Row& top = layout.firstEdges().front();
    if (layout.heading() || !layout.isNumbered() || top.size() > 2 || top.isListed
        || !std::ranges::all_of(top.fields, &Field::isCount))
        return std::nullopt;
    double least = 1;
    double greatest = 0;
    int edges = 0;
    for (Rows rows(head.text(), {stop}, LeadingC::Name); edges <= maxTerms && rows.next();) {
        const Row& row = rows.row();
        if (row.line <= top.line || row.size() < 2 || !row.fields[0].isCount() || !row.fields[1].isCount())
            continue;
        ++edges;
        least = std::min({least, row.fields[0].value, row.fields[1].value});
        greatest = std::max({greatest, row.fields[0].value, row.fields[1].value});
    }
    const double promised = top.size() == 1 ? edges : top.fields[1].value;
    const bool coversAll = top.fields[0].value + least > greatest;
    if (!coversAll || edges == 0 || (promised != edges && promised <= greatest + 1))
        return std::nullopt;
    if (promised != edges)
        throw errorAt(top.line, Tr::tr("The header promises %1 edges, but the file has %2.").arg(promised).arg(edges));
    return EdgeCounts{top.count(0, maxVariables, Tr::tr("The graph has %1 vertices, and the limit is %2.")),
                      static_cast<int>(least)};
}

} // namespace

GraphFile readEdgeTable(const Head& head, const ReadOptions& options, GraphUse use)
{
    const EdgeLayout layout(head);
    if (layout.firstEdges().empty())
        throw FileError(Tr::tr("No edge was found. Expected two vertices on each line."));
    GraphDraft draft(use);
    const Row& top = layout.firstEdges().front();
    const std::optional<EdgeCounts> counts = edgeCountsOf(head, layout, options.stop);
    if (counts) {
        draft.numberVertices(counts->vertices, counts->firstVertex);
        draft.notes << Tr::tr("Line %1 was taken for the size of the graph, and not for an edge.").arg(top.line);
    } else if (!layout.heading() && top.words == 2 && layout.firstEdges().size() > 2
               && layout.mentionsOf(top.fields[0]) + layout.mentionsOf(top.fields[1]) == 2) {
        draft.notes << Tr::tr("Line %1 was read as an edge. If it is a heading, delete it.").arg(top.line);
    }
    const auto vertexIn = [&](const Row& row, int field) {
        const bool isNumber = row.fields[field].isCount() || (layout.isNumbered() && !layout.heading());
        return draft.vertex(isNumber ? QString::number(row.index(field, 0, std::numeric_limits<int>::max()))
                                     : nameIn(row, field));
    };

    DecimalMarks decimals;
    std::optional<Row> footer;
    for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Name); rows.next();) {
        const Row row = withoutAttributes(rows.row());
        if (rows.row().isCut)
            throw lineTooLong(row.line);
        if ((layout.heading() && row.line == layout.heading()->line) || (counts && row.line == top.line))
            continue;
        if (row.line < top.line || layout.isText(row)) {
            if (row.line >= top.line && !footer && draft.edgeCount() > 0)
                footer = row;
            draft.passed.add(row.line);
            if (draft.passed.count() > maxVariables)
                throw endlessText(row.line);
            continue;
        }
        // As an edge follows, that was no footer.
        if (footer)
            throw errorAt(footer->line, Tr::tr("Expected \"%1\".").arg("vertex vertex"));
        decimals.watch(row);
        const auto [first, second, weight] = layout.fieldsOf(row);
        draft.addEdge({vertexIn(row, first), vertexIn(row, second), weight < 0 ? 1 : row.coefficient(weight)},
                      row.line);
    }
    decimals.finish();
    draft.notes << decimals.notes();
    draft.sortNumberedVertices();
    return std::move(draft).finish(options);
}

bool mayBeEdgeTable(const Head& head)
try {
    const EdgeLayout layout(head);
    // These are how the terms of a QUBO are headed.
    if (const Row* heading = layout.heading();
        heading && heading->size() > 2 && heading->text.contains(QRegularExpression(QStringLiteral(R"(\b[ij]\b)"))))
        return false;
    std::set<std::pair<QStringView, QStringView>> edges;
    QSet<QStringView> vertices;
    for (const Row& row : layout.firstEdges()) {
        if (layout.isText(row))
            continue;
        const auto [first, second, weight] = layout.fieldsOf(row);
        const Field& from = row.fields[first];
        const Field& to = row.fields[second];
        const bool areAlike = (from.isCount() && to.isCount()) || (from.isWord && to.isWord);
        // A linear term or a negative one makes a list of terms worth minimising.
        if (!areAlike || (weight >= 0 && (from.text == to.text || !(row.fields[weight].value > 0))))
            return false;
        edges.emplace(from.text, to.text);
        vertices << from.text << to.text;
    }
    return edges.size() > 2 && vertices.size() < 2 * std::ssize(edges);
} catch (const FileError&) {
    return false;
}

} // namespace annealscope
