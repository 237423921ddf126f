#pragma once

#include "annealscope/basics/translatable.h"

#include <stdexcept>
#include <string>
#include <vector>

namespace annealscope::mathprog {

/// Bytes of a model's text, which is UTF-8.
struct Span {
    int begin = 0;
    int end = 0;

    [[nodiscard]] Span through(Span last) const { return {begin, last.end}; }
    bool operator==(const Span&) const = default;
};

/// Something to tell a model's author about one place in it.
struct Remark {
    Span span;
    const char* text = "";                ///< One of `say`, in English for the translators.
    std::vector<std::string> arguments{}; ///< For %1 and so on.
};

/// Thrown for a text that is no model.
struct Mistake : std::runtime_error {
    Mistake(Span span, const char* text, std::vector<std::string> arguments = {})
        : std::runtime_error(text), remark{span, text, std::move(arguments)}
    {
    }

    Remark remark;
};

/// All that the reader of models can say.
namespace say {

inline constexpr const char* strayCharacter = translatable("MathProg", "The character “%1” has no meaning here.");
inline constexpr const char* openComment = translatable("MathProg", "This comment has no */ to close it.");
inline constexpr const char* openString = translatable("MathProg", "This quoted text is not closed on its line.");
inline constexpr const char* badNumber = translatable("MathProg", "“%1” is not a finite number.");

inline constexpr const char* expected = translatable("MathProg", "Expected “%1”, but found “%2”.");
inline constexpr const char* expectedAtEnd = translatable("MathProg", "Expected “%1”, but the text ends.");
inline constexpr const char* expectedSemicolon = translatable("MathProg", "Expected “;” to end the statement.");
inline constexpr const char* expectedName = translatable("MathProg", "Expected a name.");
inline constexpr const char* expectedOperand = translatable("MathProg", "Expected a number, a name or a bracket.");
inline constexpr const char* expectedOperator =
    translatable("MathProg", "Expected an operator before “%1”. To multiply, write *.");
inline constexpr const char* expectedValue = translatable("MathProg", "Expected a number or a symbol.");
inline constexpr const char* expectedNumber = translatable("MathProg", "Expected a number, but this is “%1”.");
inline constexpr const char* expectedCondition = translatable("MathProg", "Expected a condition, such as i < j.");
inline constexpr const char* expectedSet = translatable("MathProg", "Expected a set, such as 1..9.");
inline constexpr const char* expectedConstant =
    translatable("MathProg", "Expected something that does not depend on a variable. Variables can only be added, "
                             "multiplied and raised to whole powers.");
inline constexpr const char* expectedRelation =
    translatable("MathProg", "Expected =, <= or >=. A constraint takes no other comparison.");
inline constexpr const char* expectedRange =
    translatable("MathProg", "Expected the form LEAST <= SUM <= MOST, with no variable at either end.");
inline constexpr const char* expectedDimension =
    translatable("MathProg", "Expected members with %1 places, but these have %2.");
inline constexpr const char* expectedData =
    translatable("MathProg", "Expected set or param. Any other statement goes above the line “data;”.");
inline constexpr const char* expectedMore = translatable("MathProg", "Expected %1 more items of data here.");
inline constexpr const char* expectedTwoStars =
    translatable("MathProg", "A table fills two indices, but here there are %1 to fill.");
inline constexpr const char* expectedPower = translatable("MathProg", "Expected a whole power from 0 to %1.");
inline constexpr const char* expectedComment = translatable("MathProg", "Expected the form “%1”.");

inline constexpr const char* reservedWord =
    translatable("MathProg", "“%1” is a word of the language. Choose another name.");
inline constexpr const char* writeSum = translatable("MathProg", "Write this as %1{i in 1..3} x[i].");
inline constexpr const char* writeRange = translatable("MathProg", "Write a range with both its ends, as in 1..6.");
inline constexpr const char* writeBrackets =
    translatable("MathProg", "Group with ( ). Square brackets hold indices, as in x[1].");
inline constexpr const char* writeSubscripts = translatable("MathProg", "Put all indices in one pair, as in x[i,j].");
inline constexpr const char* writeList = translatable(
    "MathProg", "A list is data. Declare “param %1{1..3};” here, and end the text with “data; param %1 := 1 30 2 50 3 "
                "80;”, each index before its value. Or paste it from a spreadsheet.");
inline constexpr const char* writeRuleForEach =
    translatable("MathProg", "Write a rule for each index as s.t. name{i in 1..3}: x[i] = 1;");
inline constexpr const char* writeParameter =
    translatable("MathProg", "Here “%1” would be a bit, which is 0 or 1. To name a number, write param %1 := %2;");
inline constexpr const char* maybeProduct = translatable(
    "MathProg", "For a product, write %2*%3. If “%1” is a bit of its own, declare each bit, as in var %1 binary;");
inline constexpr const char* maybeSameBit = translatable(
    "MathProg", "“%1” and “%2” would be two bits. Spell them alike, or declare each bit, as in var %1 binary;");

inline constexpr const char* maybeMisspelt =
    translatable("MathProg", "“%1” has not been declared above. Did you mean “%2”?");
inline constexpr const char* notDeclared = translatable("MathProg", "“%1” has not been declared above.");
inline constexpr const char* nameTaken = translatable("MathProg", "The name “%1” is in use already.");
inline constexpr const char* notAValue = translatable("MathProg", "“%1” names a statement, and has no value.");
inline constexpr const char* noSuchFunction =
    translatable("MathProg", "There is no function “%1”. To multiply, write *. An index goes in [ ].");
inline constexpr const char* wrongArguments = translatable("MathProg", "“%1” does not take %2 arguments.");
inline constexpr const char* wrongSubscripts = translatable("MathProg", "“%1” needs %2 in [ ], but has %3.");
inline constexpr const char* refusedTable = translatable(
    "MathProg", "The statement “table” is refused: a model reads and writes no file. Put the data in the text.");
inline constexpr const char* refusedFunction =
    translatable("MathProg", "The function “%1” is refused: a model uses neither random numbers nor the clock.");
inline constexpr const char* secondFormula =
    translatable("MathProg", "A model has one objective. Join this formula to the one above with +.");
inline constexpr const char* takesNoData = translatable("MathProg", "“%1” takes no data: the model defines it.");
inline constexpr const char* givenTwice = translatable("MathProg", "%1 is given twice.");

inline constexpr const char* outOfRange = translatable("MathProg", "There is no %1: see its declaration.");
inline constexpr const char* noData = translatable("MathProg", "%1 has no value. Give it data, or a default.");
inline constexpr const char* againstDeclaration =
    translatable("MathProg", "%1 cannot take %2: its declaration says “%3”.");
inline constexpr const char* checkFails = translatable("MathProg", "This check fails: %1");
inline constexpr const char* noResult =
    translatable("MathProg", "This has no finite value. It may divide by 0, or be too large.");
inline constexpr const char* continuous =
    translatable("MathProg", "The variable “%1” is continuous. Declare it binary, or integer with bounds.");
inline constexpr const char* emptyBounds = translatable("MathProg", "The bounds of “%1” leave it no value.");
inline constexpr const char* unbounded =
    translatable("MathProg", "The integer “%1” needs bounds that are within ±10⁹, and at most 1,048,576 apart. No such "
                             "bounds follow from the hard linear constraints.");
inline constexpr const char* noSuchRow = translatable("MathProg", "There is no constraint “%1” to make soft.");
inline constexpr const char* noSuchParameter =
    translatable("MathProg", "The model has no parameter “%1” that holds one value.");
inline constexpr const char* noVariables =
    translatable("MathProg", "There is no variable yet. Type a formula, such as (x1 + x2 + x3 - 1)^2.");

inline constexpr const char* tooLong = translatable("MathProg", "A model's text may have up to %1 bytes.");
inline constexpr const char* tooDeep =
    translatable("MathProg", "This is nested more than %1 deep, or is defined by itself.");
inline constexpr const char* tooManySteps = translatable("MathProg", "Expanding this takes more than %1 steps.");
inline constexpr const char* tooManyMembers =
    translatable("MathProg", "With this the sets and parameters hold more than %1 values.");
inline constexpr const char* tooManyTerms = translatable("MathProg", "This multiplies out to more than %1 terms.");
inline constexpr const char* tooManyFactors = translatable("MathProg", "A term here has more than %1 factors.");
inline constexpr const char* tooManyBits = translatable("MathProg", "With this the model has more than %1 bits.");
inline constexpr const char* tooManyRows =
    translatable("MathProg", "With this the model has more than %1 constraints.");
inline constexpr const char* tooLarge = translatable("MathProg", "A number here comes to more than %1.");
inline constexpr const char* symbolTooLong = translatable("MathProg", "A name or a symbol may have up to %1 bytes.");

inline constexpr const char* passedOver = translatable("MathProg", "These statements were passed over: %1.");
inline constexpr const char* afterEnd = translatable("MathProg", "What follows “end;” was passed over.");
inline constexpr const char* laterObjective =
    translatable("MathProg", "Only the first objective counts, so “%1” was passed over.");

} // namespace say
} // namespace annealscope::mathprog
