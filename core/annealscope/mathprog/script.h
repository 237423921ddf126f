#pragma once

#include "annealscope/mathprog/lexer.h"
#include "annealscope/mathprog/symbol.h"

#include <deque>
#include <map>
#include <memory>
#include <optional>

// A model's text as the parser leaves it: nothing has been evaluated.

namespace annealscope::mathprog {

/// A Formula is a number that depends on variables, and Several is a tuple of values.
enum class Type : std::uint8_t { Value, Formula, Condition, Set, Several };

enum class Op : std::uint8_t {
    // Leaves, and a declaration's member with its subscripts.
    Literal,
    Dummy,
    Member,
    // On values.
    Call,
    Add, ///< Of any number of operands. A difference adds a Negate.
    Negate,
    Excess, ///< a less b
    Multiply,
    Divide,
    Quotient,
    Remainder,
    Power,
    Concatenate,
    If,
    // Each has an Indexing, and then what is evaluated for each of its members.
    Sum,
    Product,
    Least,
    Greatest,
    ForAll,
    Exists,
    SetOf,
    // Conditions.
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
    Unequal,
    In,
    Within,
    Not,
    And,
    Or,
    // Sets.
    Range,
    Listed,
    Cross,
    Intersection,
    Union,
    Difference,
    SymmetricDifference,
    Indexing, ///< Entries, and perhaps a condition.
    Entry,    ///< `(i, j) in E`: for each place a Bind or a value to match, and then the set.
    Bind,     ///< A dummy index that takes each value in turn.
    Bracketed ///< A tuple, such as (i, j).
};

struct Expression {
    Op op = Op::Literal;
    Type type = Type::Value;
    Span span{};
    std::vector<Expression> operands{};
    Symbol symbol{};   ///< Of a Literal.
    int index = 0;     ///< A dummy's slot, a Member's declaration, or the function of a Call.
    int dimension = 1; ///< Of a set's members, or of a tuple.
    int height = 1;
    bool isFixedSet = false; ///< For an Entry: its set does not depend on the entries before it.
};

/// Such as `>= 0` or `in 1..9`, in a declaration.
struct Restriction {
    Op relation = Op::In;
    Expression operand;
    Span span;
};

/// One member of a parameter or a set, as the data section gives it.
struct Datum {
    Span span;
    Symbol value{};
    std::shared_ptr<const TupleSet> set{};
};

struct Declaration {
    enum class Kind : std::uint8_t { Set, Parameter, Variable, Constraint, Objective, Check };

    Kind kind = Kind::Set;
    std::string name{};
    Span nameSpan{};
    Span span{};
    std::optional<Expression> indexing{};
    int arity = 0;     ///< How many subscripts it takes.
    int dimension = 1; ///< Of a set's members.
    int frameSize = 0; ///< How many dummy indices its expressions have.

    std::optional<Expression> definition{}; ///< After `:=`. For an objective or a check, its expression.
    std::optional<Expression> fallback{};   ///< After `default`.
    std::vector<Restriction> restrictions{};
    bool isInteger = false;
    bool isBinary = false;
    bool isSymbolic = false;
    bool isImplied = false; ///< A bit of a model that has no `var`, declared by being named.

    std::vector<Expression> sides{}; ///< Of a constraint: two, or three for a range.
    Op relation = Op::Equal;
    bool maximises = false;

    TupleSet given{0}; ///< The subscripts for which there is data, in the order of `data`.
    std::vector<Datum> data{};
    std::optional<Datum> dataDefault{};

    /// What the model itself gives for its value, if anything.
    [[nodiscard]] const std::optional<Expression>& source() const { return definition ? definition : fallback; }
};

struct DataStatement {
    Span span;
    std::vector<int> declarations; ///< Those that it gives data for.
};

struct Script {
    std::unique_ptr<Words> words = std::make_unique<Words>();
    std::deque<Declaration> declarations;
    std::map<std::string, int, std::less<>> names;
    std::vector<DataStatement> data;
    std::vector<Token> comments;
    std::vector<Remark> notes;
    int endOfModel = 0;          ///< Where `data;` or `end;` stands, or else the size of the text.
    int endOfData = 0;           ///< Where `end;` stands, or else the size of the text.
    bool lacksSemicolon = false; ///< After its last formula.

    /// Null if there is none of that name and kind.
    [[nodiscard]] const Declaration* find(std::string_view name, Declaration::Kind kind) const
    {
        const auto found = names.find(name);
        return found != names.end() && declarations[found->second].kind == kind ? &declarations[found->second]
                                                                                : nullptr;
    }
};

/// Throws Mistake.
[[nodiscard]] Script parse(std::string_view text);

} // namespace annealscope::mathprog
