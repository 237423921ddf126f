#include "io/text/format.h"
#include "kinds/ampl/views/ampl_painters.h"
#include "views/board/graph_layout.h"
#include "views/board/map_painter.h"

#include <numbers>
#include <set>

namespace annealscope {
namespace {

using FigureKind = mathprog::Figure::Kind;

std::vector<Point> placesOfFigure(const mathprog::Figure& figure)
{
    Graph graph{static_cast<int>(figure.vertices.size())};
    for (const auto& [first, second] : figure.edges)
        graph.edges.push_back({first, second});
    for (const auto& [x, y] : figure.places)
        graph.places.push_back({x, y});
    // Coordinates that are all at their default say nothing.
    if (!graph.places.empty() && std::ranges::count(graph.places, graph.places.front()) == graph.vertices)
        graph.places.clear();
    for (int vertex = 0; graph.edges.empty() && std::ssize(graph.places) < graph.vertices; ++vertex) {
        const double angle = 2 * std::numbers::pi * vertex / graph.vertices;
        graph.places.push_back({std::sin(angle), std::cos(angle)});
    }
    return placesOf(graph);
}

/// A graph or a map. An array's bits are its vertices, their colours, its edges, or the stops of a round trip.
class NetworkPainter : public MapPainter {
    Q_DECLARE_TR_FUNCTIONS(NetworkPainter)

public:
    NetworkPainter(const Problem& problem, const mathprog::Figure& figure)
        : MapPainter(problem, placesOfFigure(figure)), m_figure(figure), m_members(problem.full().size()),
          m_bitsOfVertices(figure.vertices.size())
    {
        const auto& model = as<AmplDomain>(problem.domain());
        const mathprog::Array& array = model.expansion().arrays[figure.array];
        m_seconds = indexValuesOf(array, 1, array.arity - 1);
        std::map<std::string, int> vertices;
        for (const std::string& name : figure.vertices)
            vertices.emplace(name, vertices.size());
        for (int member = 0; member < array.size(); ++member) {
            const std::vector<std::string>& subscripts = array.subscripts[member];
            const Member own{vertices.at(subscripts.front()), figure.kind == FigureKind::Edges
                                                                  ? vertices.at(subscripts.back())
                                                                  : m_seconds.ofMembers[member]};
            if (const int bit = bitOfMember(model, array, member); bit >= 0) {
                m_members[bit] = own;
                m_bitsOfVertices[own.vertex].push_back(bit);
            } else if (model.expansion().variables[array.first + member].least == 1) {
                m_fixedOn.push_back(own);
            }
        }
    }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        const auto [vertex, other] = m_members[bit];
        if (vertex < 0 || m_figure.kind == FigureKind::Tour
            || (m_figure.kind == FigureKind::Edges && m_figure.edges.empty()))
            return {};
        const double radius = radiusIn(picture);
        if (m_figure.kind == FigureKind::Edges) // nearer to its start, as the way back may be an edge too
            return squareAround(0.6 * pixelOf(picture, vertex) + 0.4 * pixelOf(picture, other), radius * 0.3);
        if (!hasColours())
            return squareAround(pixelOf(picture, vertex), radius);
        const double angle = 2 * std::numbers::pi * other / static_cast<double>(m_seconds.names.size());
        return squareAround(pixelOf(picture, vertex) + QPointF(std::sin(angle), -std::cos(angle)) * radius * 1.2,
                            radius * 0.3);
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        if (m_figure.kind != FigureKind::Vertices)
            return {{u"━", theme.on, tr("taken")}, {u"◎", theme.broken, tr("broken rule")}};
        if (hasColours())
            return {{u"●", theme.on, tr("its colour, in a ring of its bits")}, {u"◎", theme.broken, tr("broken rule")}};
        return {{u"●", theme.on, tr("on")},
                {u"━", theme.on, tr("both on")},
                {u"━", theme.muted, tr("one on")},
                {u"◎", theme.broken, tr("broken rule")}};
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const std::vector<QPointF> at = centres(canvas);
        std::vector<std::vector<int>> chosen(at.size()); // for each vertex, the second indices of what is on
        for (const auto& [vertex, other] : m_fixedOn)
            chosen[vertex].push_back(other);
        for (int bit = 0; bit < bitCount(); ++bit) {
            if (m_members[bit].vertex >= 0 && canvas.isOn(bit))
                chosen[m_members[bit].vertex].push_back(m_members[bit].other);
        }
        const std::set<std::set<int>> broken = brokenVertices(canvas);
        beginEdges(canvas, m_figure.edges.size());
        drawEdges(canvas, at, chosen, broken);
        if (m_figure.kind != FigureKind::Vertices)
            drawLegs(canvas, at, chosen);
        for (int vertex = 0; vertex < std::ssize(at); ++vertex)
            drawVertex(canvas, vertex, chosen[vertex], broken.contains({vertex}));
    }

    void markBit(const Canvas& canvas, int bit, const QColor& colour) const override
    {
        QRectF rect = bitRect(canvas.picture, bit);
        if (rect.isNull() && m_members[bit].vertex >= 0)
            rect = squareAround(pixelOf(canvas.picture, m_members[bit].vertex), radiusIn(canvas.picture));
        if (!rect.isNull())
            disc(canvas.painter, rect.center(), rect.width() / 2 + 1.5, {}, QPen(colour, 2 * canvas.theme.scale));
    }

private:
    /// What a bit stands for. `other` is its colour, its stop or the far end of its edge.
    struct Member {
        int vertex = -1;
        int other = 0;
    };

    [[nodiscard]] static QRectF squareAround(QPointF centre, double radius)
    {
        return {centre - QPointF(radius, radius), QSizeF(2, 2) * radius};
    }
    [[nodiscard]] bool hasColours() const
    {
        return m_figure.kind == FigureKind::Vertices && m_seconds.names.size() > 1;
    }

    /// The one vertex, or the two, that each broken constraint is about. One about more marks those that are on.
    [[nodiscard]] std::set<std::set<int>> brokenVertices(const Canvas& canvas) const
    {
        std::set<std::set<int>> all;
        for (const int constraint : canvas.scene.broken) {
            const std::vector<int>& bits = canvas.domain().statement.constraints[constraint].members;
            std::set<int> vertices;
            for (const int bit : bits)
                vertices.insert(m_members[bit].vertex);
            vertices.erase(-1);
            all.insert(vertices);
            const bool isAnyOn = std::ranges::any_of(bits, [&](int bit) { return canvas.isOn(bit); });
            for (const int bit : bits) {
                if (canvas.isOn(bit) || (!isAnyOn && m_figure.kind == FigureKind::Vertices))
                    all.insert({m_members[bit].vertex});
            }
        }
        return all;
    }

    void drawEdges(const Canvas& canvas, const std::vector<QPointF>& at, const std::vector<std::vector<int>>& chosen,
                   const std::set<std::set<int>>& broken) const
    {
        const Theme& theme = canvas.theme;
        const double thick = m_figure.edges.size() <= 200 ? std::max(radiusIn(canvas.picture) / 5, 2.0) : 1;
        for (const auto& [first, second] : m_figure.edges) {
            const bool areAlike = m_figure.kind == FigureKind::Vertices
                                  && std::ranges::find_first_of(chosen[first], chosen[second]) != chosen[first].end();
            const bool isCut =
                m_figure.kind == FigureKind::Vertices && !hasColours() && chosen[first].size() != chosen[second].size();
            const bool isBroken = broken.contains({first, second});
            stroke(canvas.painter, {at[first], at[second]},
                   isBroken   ? theme.broken
                   : areAlike ? colourOfClass(chosen[first].front(), theme)
                   : isCut    ? theme.muted
                              : theme.line,
                   isBroken || areAlike ? thick
                   : isCut              ? thick * 0.7
                                        : 1);
        }
    }

    void drawLegs(const Canvas& canvas, const std::vector<QPointF>& at,
                  const std::vector<std::vector<int>>& chosen) const
    {
        constexpr std::size_t mostLegs = 1000;
        const auto stops = static_cast<int>(m_seconds.names.size());
        std::vector<std::vector<int>> visitors(stops);
        for (int vertex = 0; m_figure.kind == FigureKind::Tour && vertex < std::ssize(at); ++vertex) {
            for (const int stop : chosen[vertex])
                visitors[stop].push_back(vertex);
        }
        std::vector<QLineF> legs;
        for (int vertex = 0; vertex < std::ssize(at) && legs.size() < mostLegs; ++vertex) {
            for (const int other : chosen[vertex]) {
                for (const int next :
                     m_figure.kind == FigureKind::Tour ? visitors[(other + 1) % stops] : std::vector{other})
                    legs.emplace_back(at[vertex], at[next]);
            }
        }
        beginEdges(canvas, legs.size());
        for (const QLineF& leg : legs)
            stroke(canvas.painter, leg, canvas.theme.on,
                   legs.size() > 3 * at.size() ? 1 : std::max(radiusIn(canvas.picture) / 5, 2.0));
    }

    void drawVertex(const Canvas& canvas, int vertex, const std::vector<int>& chosen, bool isBroken) const
    {
        const Theme& theme = canvas.theme;
        const double radius = radiusIn(canvas.picture);
        const QPointF centre = pixelOf(canvas.picture, vertex);
        const std::vector<int>& bits = m_bitsOfVertices[vertex];
        const bool isOneBit = m_figure.kind == FigureKind::Vertices && !hasColours() && !bits.empty();
        const QColor fill = isOneBit                                ? canvas.colours(bits.front())
                            : m_figure.kind != FigureKind::Vertices ? theme.surface
                            : chosen.size() == 1                    ? colourOfClass(chosen.front(), theme)
                                                                    : theme.off;
        disc(canvas.painter, centre, radius, fill,
             QPen(isBroken ? theme.broken : theme.muted, isBroken ? std::max(radius / 4, 2.0) : 1));
        for (const int bit : hasColours() && radius >= 6 ? std::span(bits) : std::span<const int>()) {
            const QRectF rect = bitRect(canvas.picture, bit);
            disc(canvas.painter, rect.center(), rect.width() / 2,
                 canvas.showsCost()
                     ? canvas.colours(bit)
                     : mix(theme.surface, colourOfClass(m_members[bit].other, theme), 0.2 + 0.8 * canvas.level(bit)));
        }
        const QString text = isOneBit && canvas.showsCost()
                                 ? format::signedValue(format::tidy(canvas.scene.levels[bits.front()]))
                                 : QString::fromStdString(m_figure.vertices[vertex]);
        const bool fitsInside = text.size() <= 2;
        const QRectF inside(centre - QPointF(4 * radius, radius), QSizeF(8, 2) * radius);
        canvas.write(fitsInside ? inside
                                : inside.translated(
                                      0, (centre.y() + 2.7 * radius > canvas.picture.bottom() ? -1.7 : 1.7) * radius),
                     text, fitsInside ? theme.inkOn(fill) : theme.ink, radius * 0.95);
    }

    mathprog::Figure m_figure;
    IndexValues m_seconds;
    std::vector<Member> m_members; ///< For each bit of the problem.
    std::vector<Member> m_fixedOn; ///< Those that their bounds set, and that have no bit.
    std::vector<std::vector<int>> m_bitsOfVertices;
};

} // namespace

std::unique_ptr<ScenePainter> networkPainter(const Problem& problem, const mathprog::Figure& figure)
{
    // The number 1 and the word '1' would be two vertices of one name.
    const bool areDistinct = std::set(figure.vertices.begin(), figure.vertices.end()).size() == figure.vertices.size();
    return areDistinct && MapPainter::canDraw(static_cast<int>(figure.vertices.size()), figure.edges.size())
               ? std::make_unique<NetworkPainter>(problem, figure)
               : nullptr;
}

} // namespace annealscope
