#include "annealscope/sampling/fast/fast_engine.h"

#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/helpers.h"
#include "annealscope/sampling/fast/scalar_chain.h"

#include <cassert>
#include <condition_variable>
#include <map>
#include <mutex>

namespace annealscope::fast {
namespace {

constexpr int waitingBatchesPerThread = 8;

/// Hands batches out to threads, and their results back in order. No batch starts far ahead of the
/// next one due, so a slow sink does not let results pile up.
class BatchQueue {
public:
    BatchQueue(int batches, int threads) : m_batches(batches), m_lead(threads * waitingBatchesPerThread) {}

    /// The number of the next batch to anneal, or nothing if none may start now.
    std::optional<int> tryToClaim()
    {
        const std::scoped_lock lock(m_mutex);
        return claimIfAllowed();
    }

    /// Like tryToClaim(), but waits until a batch may start. Returns nothing if all are claimed, or after a stop.
    std::optional<int> claim(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [&] { return m_claimed < m_taken + m_lead; });
        return stop.stop_requested() ? std::nullopt : claimIfAllowed();
    }

    void finish(int batch, BatchStates states)
    {
        const std::scoped_lock lock(m_mutex);
        assert(batch >= m_taken && batch < m_claimed);
        m_finished.emplace(batch, std::move(states));
        m_changed.notify_all();
    }

    bool isNextFinished()
    {
        const std::scoped_lock lock(m_mutex);
        return m_finished.contains(m_taken);
    }

    /// Waits for the next batch in read order, and returns its states. Returns nothing after a stop.
    std::optional<BatchStates> takeNext(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait(lock, stop, [&] { return m_finished.contains(m_taken); }))
            return std::nullopt;
        m_changed.notify_all();
        return std::move(m_finished.extract(m_taken++).mapped());
    }

private:
    std::optional<int> claimIfAllowed()
    {
        return m_claimed < std::min(m_batches, m_taken + m_lead) ? std::optional(m_claimed++) : std::nullopt;
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    int m_batches;
    /// How many batches may be claimed and not yet taken.
    int m_lead;
    int m_claimed = 0;
    int m_taken = 0;
    std::map<int, BatchStates> m_finished;
};

/// One call of sample(). The calling thread anneals too, and it alone calls the sink.
class Sampling {
public:
    Sampling(const Plan& plan, const BatchMaker& makeBatch, const SampleOptions& options)
        : m_plan(plan), m_statistics(options.statistics), m_makeBatch(makeBatch), m_batch(makeBatch()),
          m_batches((plan.reads + m_batch->width() - 1) / m_batch->width()),
          m_threads(std::min(threadsToUse(options.threads), m_batches)), m_queue(m_batches, m_threads)
    {
    }

    ~Sampling() { stop(); }

    void stop() { m_stop.request_stop(); }

    bool run(const ReadSink& sink)
    {
        m_helpers = startHelpers(m_threads - 1, [this] { return help(); });
        const bool complete = deliver(sink);
        for (auto& helper : m_helpers) {
            if (const std::optional<SweepStatistics> share = helper.get(); share && complete)
                m_statistics->merge(*share);
        }
        return complete;
    }

private:
    bool deliver(const ReadSink& sink)
    {
        State state(m_plan.model->size());
        for (int delivered = 0; delivered < m_batches; ++delivered) {
            while (!m_queue.isNextFinished() && !m_stop.stop_requested()) {
                const std::optional<int> claimed = m_queue.tryToClaim();
                if (!claimed)
                    break;
                anneal(*m_batch, *claimed, m_statistics);
            }
            const std::optional<BatchStates> states = m_queue.takeNext(m_stop.get_token());
            if (!states)
                return false;
            for (int lane = 0; lane < states->reads; ++lane) {
                if (m_stop.stop_requested())
                    return false;
                states->unpack(lane, state);
                sink(state, {});
            }
        }
        return true;
    }

    std::optional<SweepStatistics> help()
    try {
        std::optional<SweepStatistics> share;
        if (m_statistics)
            share.emplace(static_cast<int>(m_plan.betas.size()), m_plan.model->size());
        const std::unique_ptr<Batch> batch = m_makeBatch();
        while (const std::optional<int> claimed = m_queue.claim(m_stop.get_token()))
            anneal(*batch, *claimed, share ? &*share : nullptr);
        return share;
    } catch (...) {
        stop(); // or the caller would wait for this thread's batch
        throw;
    }

    void anneal(Batch& batch, int index, SweepStatistics* statistics)
    {
        batch.start(index * batch.width());
        for (int sweep = 0; sweep <= std::ssize(m_plan.betas); ++sweep) {
            if (m_stop.stop_requested())
                return;
            if (sweep > 0)
                batch.sweep(m_plan.betas[sweep - 1]);
            if (statistics && statistics->keeps(sweep))
                batch.gather(*statistics, statistics->rowOfSweep(sweep));
        }
        BatchStates states = batch.states();
        if (statistics)
            statistics->addReads(states.reads);
        m_queue.finish(index, std::move(states));
    }

    const Plan& m_plan;
    SweepStatistics* m_statistics;
    const BatchMaker& m_makeBatch;
    std::unique_ptr<Batch> m_batch;
    int m_batches;
    int m_threads;
    BatchQueue m_queue;
    std::stop_source m_stop;
    // Declared last, so that the threads are joined before the members that they use are destroyed.
    std::vector<Helper<std::optional<SweepStatistics>>> m_helpers;
};

} // namespace

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    const auto model = std::make_shared<const LaneModel>(plan.model);
    return sampleBatches(plan, [&] { return makeKernelBatch(model, plan); }, sink, options);
}

bool sampleBatches(const Plan& plan, const BatchMaker& makeBatch, const ReadSink& sink, const SampleOptions& options)
{
    Sampling sampling(plan, makeBatch, options);
    const std::stop_callback onStop(options.stop, [&] { sampling.stop(); });
    return sampling.run(sink);
}

std::unique_ptr<Chain> replay(const Plan& plan, int read)
{
    return std::make_unique<ScalarChain>(std::make_shared<const LaneModel>(plan.model), plan, read);
}

} // namespace annealscope::fast
