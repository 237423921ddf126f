#include "annealscope/proof/linear_solver.h"

#include "annealscope/problem/allowed_sums.h"

#include <glpk.h>

#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace annealscope {
namespace {

/// A value within this of a whole number counts as whole.
constexpr double wholeWithin = 1e-9;
/// With a larger ratio of a coefficient to the smallest step, rounding could pass for a step.
constexpr double widestSpread = 1e7;

/// The step in which a sum with these coefficients moves, or else the least of them. Nothing if the largest is too many
/// of those.
std::optional<double> trustedStepOf(std::vector<double> coefficients)
{
    std::erase(coefficients, 0);
    if (coefficients.empty())
        return 1;
    std::ranges::transform(coefficients, coefficients.begin(), [](double each) { return std::abs(each); });
    const auto [least, most] = std::ranges::minmax(coefficients);
    const double step = commonUnit(coefficients).value_or(least);
    return most <= widestSpread * step ? std::optional(step) : std::nullopt;
}

std::optional<double> trustedStepOf(const IntegerModel::Row& row)
{
    std::vector<double> coefficients;
    std::ranges::transform(row.terms, std::back_inserter(coefficients), &Coupling::coefficient);
    return trustedStepOf(std::move(coefficients));
}

std::optional<double> trustedStepOf(const Qubo& objective)
{
    std::vector<double> coefficients(objective.size());
    for (int variable = 0; double& coefficient : coefficients)
        coefficient = objective.linear(variable++);
    return trustedStepOf(std::move(coefficients));
}

int boundType(double least, double most)
{
    if (std::isinf(least))
        return std::isinf(most) ? GLP_FR : GLP_UP;
    return std::isinf(most) ? GLP_LO : least == most ? GLP_FX : GLP_DB;
}

/// One problem in GLPK, with the memory that GLPK keeps for this thread.
class Glpk {
public:
    Glpk(const IntegerModel& model, std::span<const int> rows, bool asStated, std::stop_token stop)
        : m_model(model), m_rows(rows), m_stop(std::move(stop)), m_problem(glp_create_prob())
    {
        glp_term_hook([](void*, const char*) { return 1; }, nullptr);
        // On an error of its own, such as a lack of memory, GLPK would end the program.
        glp_error_hook([](void*) { throw std::runtime_error("the solver GLPK has failed"); }, nullptr);
        glp_add_cols(m_problem, model.size() + 1); // it takes no problem without a column
        for (int column = 1; const IntegerModel::Variable& variable : model.variables) {
            const double least = asStated ? variable.statedLeast : 0;
            const double most = asStated ? variable.statedMost : variable.range;
            glp_set_col_kind(m_problem, column, GLP_IV);
            glp_set_col_bnds(m_problem, column++, boundType(least, most), least, most);
        }
        glp_add_rows(m_problem, 1);
        for (const int row : rows) {
            const std::optional<double> step = trustedStepOf(model.rows[row]);
            m_isTrusted = m_isTrusted && step;
            addRow(model.rows[row], step.value_or(1));
        }
    }
    Glpk(const Glpk&) = delete;
    Glpk& operator=(const Glpk&) = delete;
    ~Glpk() { glp_free_env(); }

    void addRow(const IntegerModel::Row& row, double step)
    {
        m_hasEmptyRange |= row.least > row.most;
        // GLPK counts from 1.
        std::vector<int> columns{0};
        std::vector<double> coefficients{0};
        for (const auto& [variable, coefficient] : row.terms) {
            columns.push_back(variable + 1);
            coefficients.push_back(coefficient / step);
        }
        const int place = glp_add_rows(m_problem, 1);
        glp_set_mat_row(m_problem, place, static_cast<int>(row.terms.size()), columns.data(), coefficients.data());
        glp_set_row_bnds(m_problem, place, boundType(row.least / step, row.most / step), row.least / step,
                         row.most / step);
    }

    void setObjective(double step)
    {
        for (int variable = 0; variable < m_model.size(); ++variable) {
            const double steps = m_model.objective->linear(variable) / step;
            // GLPK rounds its bounds up only if every coefficient is exactly whole.
            glp_set_obj_coef(m_problem, variable + 1,
                             std::abs(steps - std::round(steps)) < 1e-11 * std::abs(steps) ? std::round(steps) : steps);
        }
    }

    /// Solves the rows over fractions.
    [[nodiscard]] std::optional<bool> relax()
    {
        if (m_hasEmptyRange)
            return false;
        glp_scale_prob(m_problem, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N | GLP_SF_SKIP);
        glp_smcp options;
        glp_init_smcp(&options);
        options.meth = GLP_DUALP;
        options.tm_lim = 100; // in milliseconds: it has no other way of being stopped, and goes on where it was
        int failure = GLP_ETMLIM;
        while (failure == GLP_ETMLIM && !m_stop.stop_requested())
            failure = glp_simplex(m_problem, &options);
        if (failure == 0 && glp_get_status(m_problem) == GLP_OPT) {
            m_bound = glp_get_obj_val(m_problem);
            return true;
        }
        return failure == 0 && glp_get_status(m_problem) == GLP_NOFEAS && m_isTrusted ? std::optional(false)
                                                                                      : std::nullopt;
    }

    /// Its bound is in the objective's steps, and without its constant.
    [[nodiscard]] LinearSolver::Minimum branch(std::span<const int> known)
    {
        const Finding refuted{.isFeasible = false, .core = {m_rows.begin(), m_rows.end()}};
        if (const std::optional<bool> isFeasible = relax(); isFeasible != true)
            return {isFeasible.has_value() ? refuted : Finding()};
        if (!known.empty()) {
            m_known.resize(known.size() + 2);
            std::ranges::copy(known, m_known.begin() + 1);
        }
        glp_iocp options;
        glp_init_iocp(&options);
        options.tol_int = wholeWithin;
        options.tol_obj = 1e-13;
        // Pseudocosts branch better, but GLPK first solves a copy of the problem for each fractional variable, and
        // cannot be stopped meanwhile.
        constexpr double mostTermsCopied = 2e6;
        const double fractional = std::min(glp_get_num_rows(m_problem), glp_get_num_cols(m_problem));
        options.br_tech = fractional * glp_get_num_nz(m_problem) <= mostTermsCopied ? GLP_BR_PCH : GLP_BR_DTH;
        options.mir_cuts = options.cov_cuts = options.gmi_cuts = GLP_ON;
        options.cb_info = this;
        options.cb_func = [](glp_tree* tree, void* self) { static_cast<Glpk*>(self)->watch(tree); };
        const bool isFinished = glp_intopt(m_problem, &options) == 0 && m_isTrusted;
        const int status = glp_mip_status(m_problem);
        if (isFinished && status == GLP_NOFEAS)
            return {refuted};
        LinearSolver::Minimum found{.bound = m_isTrusted ? m_bound : std::nullopt};
        if (status != GLP_OPT && status != GLP_FEAS)
            return found;
        std::vector<int> values(m_model.size());
        for (int column = 1; int& value : values)
            value = static_cast<int>(std::clamp(std::round(glp_mip_col_val(m_problem, column++)), -2e9, 2e9));
        const auto holds = [&](int row) { return m_model.rows[row].violation(m_model.rows[row].sum(values)) == 0; };
        if (std::ranges::all_of(m_rows, holds)) {
            found.finding = {true, std::move(values)};
            found.isOptimal = isFinished;
        }
        return found;
    }

private:
    void watch(glp_tree* tree)
    {
        if (glp_ios_reason(tree) == GLP_IHEUR && !m_known.empty())
            glp_ios_heur_sol(tree, std::exchange(m_known, {}).data());
        // Finding the best node means going through all of them, so it is left until the end.
        if (m_stop.stop_requested()) {
            if (const int node = glp_ios_best_node(tree); node != 0)
                m_bound = std::max(*m_bound, glp_ios_node_bound(tree, node));
            glp_ios_terminate(tree);
        }
    }

    const IntegerModel& m_model;
    std::span<const int> m_rows;
    std::stop_token m_stop;
    glp_prob* m_problem;
    std::vector<double> m_known;
    std::optional<double> m_bound;
    bool m_isTrusted = true;
    bool m_hasEmptyRange = false;
};

} // namespace

Finding LinearSolver::solve(std::span<const int> rows, const std::stop_token& stop)
{
    Glpk glpk(m_model, rows, true, stop);
    for (const std::vector<int>& values : m_excluded) {
        IntegerModel::Row differs{.least = 1, .most = INFINITY};
        for (int variable = 0; const int value : values) {
            differs.terms.push_back({variable++, value != 0 ? -1.0 : 1.0});
            differs.least -= value;
        }
        glpk.addRow(differs, 1);
    }
    return glpk.branch({}).finding;
}

bool LinearSolver::refutesWithFractions(std::span<const int> rows, const std::stop_token& stop) const
{
    return Glpk(m_model, rows, true, stop).relax() == false;
}

bool LinearSolver::canMinimise() const
{
    return m_model.objective->pairCount() == 0 && std::ranges::count(m_model.squares, 0) == m_model.size()
           && std::ranges::none_of(m_model.rows, [](const IntegerModel::Row& row) { return row.softWeight > 0; })
           && trustedStepOf(*m_model.objective);
}

LinearSolver::Minimum LinearSolver::minimise(std::span<const int> known, const std::stop_token& stop) const
{
    assert(canMinimise());
    std::vector<int> rows(m_model.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [&](int row) { return m_model.rows[row].softWeight.has_value(); });
    const double step = *trustedStepOf(*m_model.objective);
    Glpk glpk(m_model, rows, false, stop);
    glpk.setObjective(step);
    Minimum found = glpk.branch(known);
    if (found.bound) {
        // The margin is GLPK's own tolerance, a hundred times over.
        const double steps = *found.bound - 1e-5 - 1e-9 * std::abs(*found.bound);
        bool areWhole = true;
        for (int variable = 0; variable < m_model.size(); ++variable) {
            const double own = m_model.objective->linear(variable) / step;
            areWhole = areWhole && std::abs(own - std::round(own)) <= 1e-11 * std::abs(own);
        }
        found.bound = (areWhole ? std::ceil(steps) : steps) * step + m_model.objective->offset();
    }
    return found;
}

} // namespace annealscope
