#include "annealscope/sampling/book/book_chain.h"

#include <cassert>

namespace annealscope::book {

FieldChain::FieldChain(const Plan& plan, State start, const ReadOrigin& origin)
    : BookChain(plan, std::move(start), origin), m_model(plan.model), m_fields(m_model->size())
{
    assert(std::ssize(state()) == m_model->size());
    for (int variable = 0; variable < m_model->size(); ++variable)
        m_fields[variable] = m_model->field(state(), variable);
}

int FieldChain::sweep(double beta, std::vector<Proposal>* log)
{
    double* const fields = m_fields.data();
    return plainSweep(
        beta, log, [&](int variable) { return fields[variable]; },
        [&](int variable, double sign) {
            for (const auto& [other, coefficient] : m_model->neighbours(variable))
                fields[other] += sign * coefficient;
        });
}

} // namespace annealscope::book
