#include "model/state/view_state.h"

#include "io/kinds/problem_kind.h"

#include "annealscope/qubo/builder.h"

#include <bit>
#include <numeric>

namespace annealscope {

bool suits(ResultsTab tab, const Domain& domain)
{
    return tab == ResultsTab::Solutions
               ? !domain.hasObjective()
               : tab != ResultsTab::Constraints
                     || (domain.hasConstraints() && kindOf(domain).wording().listsConstraints());
}

int Sandbox::bitsOn() const
{
    return std::popcount(bits);
}

State Sandbox::state() const
{
    State values;
    for (int bit = 0; bit < size; ++bit)
        values.push_back((bits & maskOf(bit)) != 0 ? 1 : 0);
    return values;
}

EnergyParts Sandbox::expanded() const
{
    std::vector<int> members(size);
    std::iota(members.begin(), members.end(), 0);
    QuboBuilder builder(size);
    builder.addExactlyOne({std::move(members), weight});
    return std::move(builder).build().energyParts(state());
}

} // namespace annealscope
