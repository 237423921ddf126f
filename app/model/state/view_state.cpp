#include "model/state/view_state.h"

#include "annealscope/kinds/ampl/tracing.h"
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

Qubo Sandbox::model() const
{
    std::vector<int> members(size);
    std::iota(members.begin(), members.end(), 0);
    QuboBuilder builder(size);
    builder.addExactlyOne({std::move(members), weight});
    return std::move(builder).build();
}

Focus Focus::on(const std::shared_ptr<const Problem>& problem, int index) const
{
    constexpr std::size_t mostPairs = 300'000;
    if (passage && passage->index == index && fits(*problem))
        return *this;
    return {
        .passage = std::make_shared<const LitPassage>(LitPassage{
            index, problem, bitsOfPassage(*problem, index),
            problem->full().pairCount() <= mostPairs ? std::optional(termsOfPassage(*problem, index)) : std::nullopt})};
}

} // namespace annealscope
