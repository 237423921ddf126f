#pragma once

#include "request.h"

#include <annealscope/run/run.h>

#include <atomic>

namespace annealscope::python {

/// What the waiting thread shares with the one that works.
struct Control {
    std::stop_source stop;
    std::atomic<int> finishedReads = 0; ///< Their rows are whole, and may be read while the work goes on.
};

/// One read at its start state.
class Replay {
public:
    Replay(Run run, std::unique_ptr<Chain> chain) : m_run(std::move(run)), m_chain(std::move(chain)) {}

    /// Of the table: beta, energy and flips, then the method's own.
    [[nodiscard]] std::vector<std::string> columns() const;
    /// Fills a row of both arrays after each of the sweeps, which ascend.
    template <class Value>
    void record(const Vector<const int>& sweeps, const Matrix<Value>& values, const Matrix<double>& table,
                const Control& control);
    /// What the read ends with, once it is recorded, and its energy.
    [[nodiscard]] std::pair<Answer, double> outcome() const;

private:
    Run m_run;
    std::unique_ptr<Chain> m_chain;
};

/// A run that hands over every read's state, where a Run keeps only a tally.
class Sampling {
public:
    /// `starts` has a state of the full model for each read. What is left to the model is chosen here, unless it is
    /// stopped.
    Sampling(const Model& model, const Request& request, const std::optional<Matrix<const std::uint8_t>>& starts,
             const Control& control);

    /// Fills a row for each read, in order.
    template <class Value>
    void sample(const Matrix<Value>& values, const Vector<double>& energies, int threads, Control& control);
    /// Nothing if it is stopped.
    [[nodiscard]] std::optional<Replay> replay(int read, const Control& control) const;

    /// The forms of its inequalities, the reference objective, the shortfall and the warnings.
    using Findings = std::tuple<std::vector<std::string>, std::optional<double>, std::optional<std::string>,
                                std::vector<std::string>>;
    /// After sample(). Unless it `measures`, it runs no reference and no trials.
    [[nodiscard]] Findings diagnose(bool measures, int threads, const Control& control) const;

    /// The free bits, by their places in the full model; the labels of the slack bits; the full model's state with the
    /// free bits off; and then the sampled model's linear biases, pairs and constant.
    using SampledModel = std::tuple<std::vector<int>, std::vector<std::string>, State, std::vector<double>,
                                    std::vector<int>, std::vector<int>, std::vector<double>, double>;
    [[nodiscard]] SampledModel model() const;

    /// With the penalty and the method's own as they were chosen.
    [[nodiscard]] std::map<std::string, SettingValue> settings() const;
    /// Of the families that have their own.
    [[nodiscard]] std::map<std::string, double> weights() const { return m_run.problem->statedFormulation().weights; }
    [[nodiscard]] std::pair<double, double> defaultBetaRange() const;
    /// Both are empty but for tempering.
    [[nodiscard]] std::vector<double> ladder() const;
    [[nodiscard]] const std::vector<double>& swapRates() const { return m_run.swapRates; }

private:
    Run m_run;
};

} // namespace annealscope::python
