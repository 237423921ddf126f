#include "annealscope/mathprog/rewriting.h"

#include "annealscope/basics/decimal.h"
#include "annealscope/mathprog/script.h"

#include <algorithm>
#include <set>

namespace annealscope::mathprog {

std::string withParameter(std::string_view text, std::string_view name, std::string_view value)
{
    const Script script = parse(text);
    const Declaration* declared = script.find(name, Declaration::Kind::Parameter);
    if (!declared || declared->arity > 0)
        throw Mistake({}, say::noSuchParameter, {std::string(name)});
    std::string written(value);
    if (!fromDecimal(value)) {
        if (!declared->isSymbolic)
            throw Mistake(declared->nameSpan, say::expectedNumber, {written});
        written = quotedIfNeeded(value);
        if (!written.starts_with('\''))
            written.insert(0, 1, '\'').push_back('\'');
    }
    Span old{declared->span.end - 1, declared->span.end - 1};
    if (!declared->data.empty() || declared->dataDefault) {
        old = declared->data.empty() ? declared->dataDefault->span : declared->data.front().span;
    } else if (declared->source()) {
        old = declared->source()->span;
    } else {
        while (old.begin > 0 && (static_cast<unsigned char>(text[old.begin]) & 0xc0U) == 0x80) // a full-width semicolon
            old.end = --old.begin;
        written.insert(0, " default ");
    }
    // The old value may have stood in brackets, right against a word.
    if (old.begin > 0 && isLetter(text[old.begin - 1]) && !written.starts_with(' '))
        written.insert(0, 1, ' ');
    if (old.end > old.begin && old.end < std::ssize(text) && text[old.end - 1] == ')' && isLetter(text[old.end]))
        written += ' ';
    return std::string(text).replace(old.begin, old.end - old.begin, written);
}

std::string withoutData(std::string_view text)
{
    const Script script = parse(text);
    std::string model(text.substr(0, script.endOfModel));
    if (!model.empty() && !model.ends_with('\n'))
        model += '\n';
    return model + (script.lacksSemicolon ? ";\ndata;\n" : "data;\n");
}

std::string withData(std::string_view text, std::string_view data, std::string_view owner)
{
    const std::string whole = withoutData(owner).append(data);
    const Script ofOwner = parse(whole);
    std::set<std::string> given;
    for (const DataStatement& statement : ofOwner.data) {
        for (const int declared : statement.declarations)
            given.insert(ofOwner.declarations[declared].name);
    }
    const Script script = parse(text);
    std::string result = withoutData(text);
    for (const auto& [span, declarations] : script.data) {
        if (std::ranges::none_of(declarations,
                                 [&](int each) { return given.contains(script.declarations[each].name); }))
            result.append(text.substr(span.begin, span.end - span.begin)).append("\n");
    }
    return result.append(data);
}

} // namespace annealscope::mathprog
