#include "annealscope/mathprog/annotations.h"

#include <algorithm>
#include <cmath>

namespace annealscope::mathprog {
namespace {

using DeclaredAs = Declaration::Kind;

class FigureFinder {
public:
    FigureFinder(const Script& script, Evaluator& evaluator, Algebra& algebra, const Expansion& expansion)
        : m_script(script), m_evaluator(evaluator), m_algebra(algebra), m_expansion(expansion)
    {
    }

    /// A comment that names no variable, or goes on past its parameters, is prose, such as "map: one colour each".
    std::optional<Figure> askedForBy(const Token& comment)
    {
        for (const std::string_view keyword : {"map", "tour", "timeline"}) {
            const std::optional<std::vector<std::string>> words = wordsAfter(comment, keyword);
            if (!words || words->empty() || words->size() > 3)
                continue;
            const auto array = std::ranges::find(m_expansion.arrays, words->front(), &Array::name);
            if (array == m_expansion.arrays.end())
                continue;
            const auto index = static_cast<int>(array - m_expansion.arrays.begin());
            const std::span parameters = std::span(*words).subspan(1);
            return keyword == "timeline" ? timeline(index, parameters, comment.span)
                                         : map(index, keyword == "tour", parameters, comment.span);
        }
        return std::nullopt;
    }

    std::optional<Figure> graphOf(int array)
    {
        const int arity = m_expansion.arrays[array].arity;
        for (int set = 0; arity >= 1 && arity <= 2 && hasOnlyBits(array) && set < std::ssize(m_script.declarations);
             ++set) {
            const Declaration& declared = m_script.declarations[set];
            if (declared.kind != DeclaredAs::Set || declared.arity > 0 || declared.dimension != 2
                || !m_evaluator.isUsed(set))
                continue;
            const Evaluator::Set pairs = m_evaluator.member(set, {}, declared.nameSpan).set;
            if (arity == 2 && isOverOneSet(declared) && areTheSame(*pairs, membersOf(array)))
                return over(array, Figure::Kind::Edges, pairs.get());
            std::optional<Figure> figure = over(array, Figure::Kind::Vertices, pairs.get());
            if (figure && !figure->edges.empty() && (arity == 1 || linksVariables(*figure)))
                return figure;
        }
        return std::nullopt;
    }

private:
    const TupleSet& membersOf(int array)
    {
        return m_algebra.membersOf(m_script.names.at(m_expansion.arrays[array].name));
    }

    [[nodiscard]] bool hasOnlyBits(int array) const
    {
        const Array& own = m_expansion.arrays[array];
        return std::ranges::all_of(std::span(m_expansion.variables).subspan(own.first, own.size()),
                                   [](const Expansion::Variable& each) { return each.least >= 0 && each.most <= 1; });
    }

    /// `within V cross V` tells edges from pairs of two kinds of thing, such as workers and jobs.
    [[nodiscard]] static bool isOverOneSet(const Declaration& set)
    {
        return std::ranges::any_of(set.restrictions, [](const Restriction& each) {
            const std::vector<Expression>& sides = each.operand.operands;
            return each.operand.op == Op::Cross && sides[0].op == Op::Member && sides[1].op == Op::Member
                   && sides[0].index == sides[1].index;
        });
    }

    [[nodiscard]] static bool areTheSame(const TupleSet& first, const TupleSet& second)
    {
        int shared = 0;
        while (shared < first.size() && second.contains(first[shared]))
            ++shared;
        return shared == first.size() && shared == second.size();
    }

    /// Nothing if a pair has an end that is no vertex.
    std::optional<Figure> over(int array, Figure::Kind kind, const TupleSet* pairs)
    {
        const TupleSet& members = membersOf(array);
        m_vertices = TupleSet();
        for (int end = 0; end < (kind == Figure::Kind::Edges ? 2 : 1); ++end) {
            for (int member = 0; member < members.size(); ++member)
                m_vertices.insert(members[member].subspan(end, 1));
        }
        Figure figure{kind, array};
        for (int vertex = 0; vertex < m_vertices.size(); ++vertex)
            figure.vertices.push_back(m_vertices[vertex][0].text());
        for (int pair = 0; pairs && pair < pairs->size(); ++pair) {
            const std::array ends{m_vertices.find((*pairs)[pair].first(1)), m_vertices.find((*pairs)[pair].last(1))};
            if (std::ranges::min(ends) < 0)
                return std::nullopt;
            if (ends[0] != ends[1])
                figure.edges.push_back(ends);
        }
        return figure;
    }

    /// True if most edges have a term or a constraint that is about their two ends alone. Pairs that merely name
    /// cells of a table do not.
    bool linksVariables(const Figure& figure)
    {
        const Array& array = m_expansion.arrays[figure.array];
        const TupleSet& members = membersOf(figure.array);
        std::set<std::set<int>> linked;
        const auto note = [&](std::span<const Term> terms) {
            std::set<int> ends;
            for (const Term& term : terms) {
                for (const char32_t variable : term.factors) {
                    if (const int member = static_cast<int>(variable) - array.first;
                        member >= 0 && member < array.size())
                        ends.insert(m_vertices.find(members[member].first(1)));
                }
            }
            if (ends.size() == 2)
                linked.insert(std::move(ends));
        };
        for (const Expansion::Row& row : m_expansion.rows)
            note(row.sum);
        for (const Expansion::Summand& summand : m_expansion.objective) {
            for (const Term& term : summand.terms)
                note({&term, 1});
        }
        const auto count = std::ranges::count_if(
            figure.edges, [&](const std::array<int, 2>& ends) { return linked.contains({ends[0], ends[1]}); });
        return 2 * count > std::ssize(figure.edges) && 2 * count >= std::ssize(linked);
    }

    /// The parameter takes the first few of the subscripts.
    std::optional<double> numberAt(const std::string& parameter, TupleView subscripts, Span comment)
    {
        const Declaration* declared = m_script.find(parameter, DeclaredAs::Parameter);
        if (!declared || declared->isSymbolic || declared->arity > std::ssize(subscripts))
            return std::nullopt;
        const double number =
            m_evaluator.member(m_script.names.at(parameter), subscripts.first(declared->arity), comment).value.number;
        require(std::abs(number), most::coefficient, comment, say::tooLarge);
        return number;
    }

    Figure map(int array, bool isTour, std::span<const std::string> coordinates, Span comment)
    {
        const auto refusal = [&] {
            return Mistake(comment, say::expectedComment, {isTour ? "# tour: VARIABLE X Y" : "# map: VARIABLE X Y"});
        };
        const int arity = m_expansion.arrays[array].arity;
        if (arity < (isTour ? 2 : 1) || arity > 2 || !hasOnlyBits(array)
            || (coordinates.size() != 2 && (!isTour || !coordinates.empty())))
            throw refusal();
        std::optional<Figure> figure = isTour ? std::nullopt : graphOf(array);
        if (!figure) {
            figure = over(array, isTour ? Figure::Kind::Tour : Figure::Kind::Vertices, nullptr);
            const TupleSet& members = membersOf(array);
            TupleSet seconds;
            for (int member = 0; arity == 2 && member < members.size(); ++member)
                seconds.insert(members[member].last(1));
            if (!isTour && areTheSame(m_vertices, seconds))
                figure->kind = Figure::Kind::Edges;
        }
        for (int vertex = 0; !coordinates.empty() && vertex < m_vertices.size(); ++vertex) {
            const std::optional<double> x = numberAt(coordinates[0], m_vertices[vertex], comment);
            const std::optional<double> y = numberAt(coordinates[1], m_vertices[vertex], comment);
            if (!x || !y)
                throw refusal();
            figure->places.push_back({*x, *y});
        }
        return *figure;
    }

    Figure timeline(int array, std::span<const std::string> duration, Span comment)
    {
        Figure figure{Figure::Kind::Timeline, array};
        const TupleSet& members = membersOf(array);
        for (int member = 0; member < members.size(); ++member) {
            const std::optional<double> length = duration.empty() ? 1 : numberAt(duration[0], members[member], comment);
            if (!length || *length < 0 || duration.size() > 1 || (hasOnlyBits(array) && members.dimension() == 0))
                throw Mistake(comment, say::expectedComment, {"# timeline: VARIABLE DURATION"});
            figure.durations.push_back(*length);
        }
        return figure;
    }

    const Script& m_script;
    Evaluator& m_evaluator;
    Algebra& m_algebra;
    const Expansion& m_expansion;
    TupleSet m_vertices; ///< Of the figure that was made last.
};

} // namespace

std::optional<Figure> figureOf(const Script& script, Evaluator& evaluator, Algebra& algebra, const Expansion& expansion)
{
    constexpr int mostArraysTried = 4;
    FigureFinder finder(script, evaluator, algebra, expansion);
    std::optional<Figure> figure;
    for (auto comment = script.comments.begin(); !figure && comment != script.comments.end(); ++comment)
        figure = finder.askedForBy(*comment);
    for (int array = 0; !figure && array < std::min<std::ptrdiff_t>(std::ssize(expansion.arrays), mostArraysTried);
         ++array)
        figure = finder.graphOf(array);
    return figure;
}

} // namespace annealscope::mathprog
