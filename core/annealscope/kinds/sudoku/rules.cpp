#include "annealscope/kinds/sudoku/rules.h"

namespace annealscope {

std::vector<Rule> allRules(const Board& givens)
{
    const Shape shape = givens.shape();
    std::vector<Rule> rules;
    rules.reserve(namedFamilies.size() * shape.cellCount());
    for (int cell = 0; cell < shape.cellCount(); ++cell)
        rules.push_back({Family::Cell, cell, 0});
    for (const Family family : {Family::Row, Family::Column, Family::Block}) {
        for (int unit = 0; unit < shape.side(); ++unit) {
            for (int digit = 1; digit <= shape.side(); ++digit)
                rules.push_back({family, unit, digit});
        }
    }
    for (int cell = 0; cell < shape.cellCount(); ++cell) {
        if (givens.digit(cell) != 0)
            rules.push_back({Family::Given, cell, givens.digit(cell)});
    }
    return rules;
}

std::vector<int> membersOf(Shape shape, const Rule& rule)
{
    std::vector<int> members(rule.family == Family::Given ? 1 : shape.side());
    for (int place = 0; place < std::ssize(members); ++place) {
        switch (rule.family) {
        case Family::Cell: members[place] = bitOf(shape, rule.unit, place + 1); break;
        case Family::Row: members[place] = bitOf(shape, shape.cellAt(rule.unit, place), rule.digit); break;
        case Family::Column: members[place] = bitOf(shape, shape.cellAt(place, rule.unit), rule.digit); break;
        case Family::Block: members[place] = bitOf(shape, shape.cellInBlock(rule.unit, place), rule.digit); break;
        case Family::Given: members[place] = bitOf(shape, rule.unit, rule.digit); break;
        }
    }
    return members;
}

std::array<Rule, 4> rulesOfBit(Shape shape, int bit)
{
    const int cell = cellOfBit(shape, bit);
    const int digit = digitOfBit(shape, bit);
    return {{{Family::Cell, cell, 0},
             {Family::Row, shape.rowOf(cell), digit},
             {Family::Column, shape.columnOf(cell), digit},
             {Family::Block, shape.blockOf(cell), digit}}};
}

} // namespace annealscope
