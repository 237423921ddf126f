// The data section, as in the GNU MathProg reference manual (Makhorin, 2020, section 5).
//
// A slice, such as [Tokyo,*,*], fixes some places of the tuples that follow it, so each record gives only the starred
// ones. A table gives two starred places by its row and its column, the other way round after (tr).

#include "annealscope/mathprog/data_parser.h"

#include "annealscope/mathprog/budget.h"

#include <functional>
#include <utility>

namespace annealscope::mathprog {
namespace {

/// A starred place is empty.
using Slice = std::vector<std::optional<Symbol>>;

int starsOf(const Slice& slice)
{
    return static_cast<int>(std::ranges::count_if(slice, [](const auto& place) { return !place; }));
}

Tuple filled(const Slice& slice, TupleView starred)
{
    Tuple tuple;
    tuple.reserve(slice.size());
    for (auto next = starred.begin(); const std::optional<Symbol>& place : slice)
        tuple.push_back(place ? *place : *next++);
    return tuple;
}

class DataParser {
public:
    DataParser(Tokens& tokens, Script& script) : m_tokens(tokens), m_script(script) {}

    void statement()
    {
        const Span start = m_tokens.peek().span;
        m_script.data.emplace_back();
        if (m_tokens.accept("set"))
            set();
        else if (!m_tokens.accept("param"))
            throw Mistake(start, say::expectedData);
        else if (m_tokens.peek().is(":") || m_tokens.peek().is("default"))
            columnsOfParameters();
        else
            parameter();
        m_script.data.back().span = start.through(m_tokens.lastSpan());
    }

private:
    /// Takes a tuple that the table names, with the token that stands for it.
    using Cell = std::function<void(const Tuple&)>;

    /// A keyword that starts a line is far more likely to follow a lost semicolon than to be a symbol.
    [[nodiscard]] bool isAtSymbol() const
    {
        const Token& next = m_tokens.peek();
        const bool isKeyword = next.is("param") || next.is("set") || (next.is("end") && m_tokens.peek(1).is(";"));
        return next.kind <= Token::Kind::String && (!isKeyword || !m_tokens.startsLine());
    }

    /// `missing` is how many items the record still lacks.
    Symbol symbol(int missing = 1)
    {
        if (!isAtSymbol())
            throw Mistake(m_tokens.lastSpan(), say::expectedMore, {std::to_string(missing)});
        const Token& token = m_tokens.take();
        return token.kind == Token::Kind::Number ? Symbol{token.number} : (*m_script.words)(token.text);
    }

    Tuple symbols(int count, int following = 0)
    {
        Tuple tuple;
        for (int place = 0; place < count; ++place) {
            m_tokens.accept(",");
            tuple.push_back(symbol(count - place + following));
        }
        return tuple;
    }

    Declaration& declared(Declaration::Kind kind)
    {
        if (m_tokens.peek().kind != Token::Kind::Name)
            throw Mistake(m_tokens.here(), say::expectedName);
        const Token& name = m_tokens.take();
        const auto found = m_script.names.find(name.text);
        if (found == m_script.names.end())
            throw Mistake(name.span, say::notDeclared, {name.text});
        Declaration& declaration = m_script.declarations[found->second];
        if (declaration.definition || declaration.kind > Declaration::Kind::Parameter)
            throw Mistake(name.span, say::takesNoData, {name.text});
        if (declaration.kind != kind)
            throw Mistake(name.span, say::expected,
                          kind == Declaration::Kind::Set
                              ? std::vector<std::string>{"param " + name.text, "set " + name.text}
                              : std::vector<std::string>{"set " + name.text, "param " + name.text});
        m_script.data.back().declarations.push_back(found->second);
        return declaration;
    }

    static void give(Declaration& declaration, TupleView subscripts, Datum datum)
    {
        if (!declaration.given.insert(subscripts))
            throw Mistake(datum.span, say::givenTwice, {nameOfMember(declaration.name, subscripts)});
        declaration.data.push_back(std::move(datum));
    }

    static void giveDefault(Declaration& declaration, const Datum& datum)
    {
        if (std::exchange(declaration.dataDefault, datum))
            throw Mistake(datum.span, say::givenTwice, {declaration.name + " default"});
    }

    Datum valueFor(const Declaration& declaration, int missing = 1)
    {
        const Symbol value = symbol(missing);
        if (value.word && !declaration.isSymbolic)
            throw Mistake(m_tokens.lastSpan(), say::expectedNumber, {*value.word});
        return {m_tokens.lastSpan(), value};
    }

    void addMember(TupleSet& members, const Declaration& declaration, TupleView tuple) const
    {
        if (!members.insert(tuple))
            throw Mistake(m_tokens.lastSpan(), say::givenTwice, {nameOfMember(declaration.name, tuple)});
    }

    Slice slice(std::string_view close, int dimension)
    {
        const Span open = m_tokens.take().span;
        Slice places;
        do {
            places.push_back(m_tokens.accept("*") ? std::nullopt : std::optional(symbol()));
        } while (m_tokens.accept(","));
        m_tokens.expect(close);
        if (std::ssize(places) != dimension)
            throw Mistake(open.through(m_tokens.lastSpan()), say::expectedDimension,
                          {std::to_string(dimension), std::to_string(places.size())});
        return places;
    }

    void table(const Slice& places, bool isTransposed, const Cell& takeCell)
    {
        if (starsOf(places) != 2)
            throw Mistake(m_tokens.lastSpan(), say::expectedTwoStars, {std::to_string(starsOf(places))});
        Tuple columns;
        while (isAtSymbol())
            columns.push_back(symbol());
        m_tokens.expect(":=");
        while (isAtSymbol()) {
            const Symbol row = symbol();
            for (auto missing = std::ssize(columns); const Symbol& column : columns) {
                if (!isAtSymbol())
                    symbol(static_cast<int>(missing));
                takeCell(filled(places, isTransposed ? Tuple{column, row} : Tuple{row, column}));
                --missing;
            }
        }
    }

    /// The records of a set and of a parameter differ in the brackets of a slice, and in what follows a tuple.
    void records(int dimension, bool isSet, const Cell& takeRecord, const Cell& takeCell)
    {
        Slice places(dimension);
        for (bool isTransposed = false;;) {
            if (m_tokens.accept(",") || m_tokens.accept(":=") || m_tokens.accept("="))
                continue;
            if (m_tokens.peek().is("(") && m_tokens.peek(1).is("tr") && m_tokens.peek(2).is(")")) {
                for (const char* part : {"(", "tr", ")", ":"})
                    m_tokens.accept(part);
                isTransposed = true;
                table(places, isTransposed, takeCell);
            } else if (m_tokens.peek().is(isSet ? "(" : "[")) {
                places = slice(isSet ? ")" : "]", dimension);
                isTransposed = false;
                if (isSet && starsOf(places) == 0)
                    takeRecord(filled(std::exchange(places, Slice(dimension)), {}));
            } else if (m_tokens.accept(":")) {
                table(places, isTransposed, takeCell);
            } else if (isAtSymbol()) {
                takeRecord(filled(places, symbols(starsOf(places), isSet ? 0 : 1)));
            } else {
                return m_tokens.expect(";");
            }
        }
    }

    void set()
    {
        Declaration& declaration = declared(Declaration::Kind::Set);
        const Span name = m_tokens.lastSpan();
        Tuple subscripts;
        if (m_tokens.accept("[")) {
            subscripts = symbols(declaration.arity);
            m_tokens.expect("]");
        } else if (declaration.arity > 0) {
            m_tokens.expect("[");
        }
        const auto members = std::make_shared<TupleSet>(declaration.dimension);
        give(declaration, subscripts, {.span = name, .set = members});
        const Cell add = [&](const Tuple& tuple) { addMember(*members, declaration, tuple); };
        records(declaration.dimension, true, add, [&](const Tuple& tuple) {
            if (!m_tokens.accept("-")) {
                m_tokens.expect("+");
                add(tuple);
            }
        });
    }

    void parameter()
    {
        Declaration& declaration = declared(Declaration::Kind::Parameter);
        if (m_tokens.accept("default"))
            giveDefault(declaration, valueFor(declaration));
        const Cell take = [&](const Tuple& subscripts) {
            m_tokens.accept(",");
            if (!m_tokens.accept("."))
                give(declaration, subscripts, valueFor(declaration));
        };
        records(declaration.arity, false, take, take);
    }

    /// `param : SET : a b :=`, and then a line for each member of the set, with its a and its b.
    void columnsOfParameters()
    {
        std::optional<Datum> fallback;
        if (m_tokens.accept("default")) {
            const Symbol value = symbol();
            fallback = Datum{m_tokens.lastSpan(), value};
        }
        m_tokens.expect(":");
        Declaration* set = m_tokens.peek(1).is(":") ? &declared(Declaration::Kind::Set) : nullptr;
        std::shared_ptr<TupleSet> members;
        if (set) {
            if (set->arity > 0)
                m_tokens.expect("[");
            members = std::make_shared<TupleSet>(set->dimension);
            give(*set, {}, {.span = m_tokens.lastSpan(), .set = members});
            m_tokens.take();
        }
        std::vector<Declaration*> columns;
        do {
            Declaration& column = *columns.emplace_back(&declared(Declaration::Kind::Parameter));
            if (fallback)
                giveDefault(column, *fallback);
            const int arity = set ? set->dimension : std::max(columns.front()->arity, 1);
            if (column.arity != arity)
                throw Mistake(m_tokens.lastSpan(), say::wrongSubscripts,
                              {column.name, std::to_string(column.arity), std::to_string(arity)});
            m_tokens.accept(",");
        } while (isAtSymbol());
        m_tokens.expect(":=");
        for (m_tokens.accept(","); isAtSymbol(); m_tokens.accept(",")) {
            auto missing = static_cast<int>(columns.size());
            const Tuple subscripts = symbols(columns.front()->arity, missing);
            if (set)
                addMember(*members, *set, subscripts);
            for (Declaration* column : columns) {
                m_tokens.accept(",");
                if (!m_tokens.accept("."))
                    give(*column, subscripts, valueFor(*column, missing));
                --missing;
            }
        }
        m_tokens.expect(";");
    }

    Tokens& m_tokens;
    Script& m_script;
};

} // namespace

void parseData(Tokens& tokens, Script& script)
{
    for (DataParser parser(tokens, script); !tokens.isAtEnd() && !tokens.peek().is("end");) {
        // A file of data may start with these words too, and is joined to its model after them.
        if (tokens.accept("data"))
            tokens.expect(";");
        else
            parser.statement();
    }
}

} // namespace annealscope::mathprog
