// Digests of both engines' random streams, which must stay as the first release made them.

#include "annealscope/engines/engine.h"
#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/qubo/builder.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <bit>
#include <fstream>
#include <sstream>

namespace released {
using namespace annealscope;

/// FNV-1a.
struct Digest {
    std::uint64_t value = 0xcbf29ce484222325;

    void addWord(std::uint64_t word)
    {
        for (int shift = 0; shift < 64; shift += 8)
            value = (value ^ ((word >> shift) & 0xff)) * 0x100000001b3;
    }
    void addReal(double real) { addWord(std::bit_cast<std::uint64_t>(real + 0.0)); }
    void addState(StateView state)
    {
        for (const std::uint8_t bit : state)
            addWord(bit);
    }
};

Qubo ring(double (*coupling)(int))
{
    constexpr int size = 21;
    QuboBuilder builder(size);
    for (int variable = 0; variable < size; ++variable) {
        builder.addLinear(variable, (variable % 5 - 2) / 2.0);
        builder.addQuadratic(variable, (variable + 1) % size, coupling(variable));
        builder.addQuadratic(variable, (variable + 5) % size, -coupling(variable + 3));
    }
    return std::move(builder).build();
}

/// Named by the fast engine's kernel for each. The book engine takes RuleChain for the first two, else FieldChain.
std::vector<std::pair<std::string, Qubo>> models()
{
    const Board givens = boardFromLine("1......2.3......");
    return {{"RuleTable", fixtures::encode(givens)},
            {"RuleTable-fixed", fixGivens(givens).substitute(fixtures::encode(givens))},
            {"RuleWeighted", fixtures::encode(givens, {{1, 1 / 3.0, 5 / 7.0, 1.25, 2}})},
            {"Pairs8", ring([](int index) { return index % 3 + 1.0; })},
            {"Pairs16", ring([](int index) { return (index * 37 % 200 + 101) / 100.0; })},
            {"PairsReal", ring([](int index) { return 11.0 / (index + 3); })}};
}

std::string digestsOf(Engine engine, const Plan& plan)
{
    Digest states;
    ReadOrigin lastOrigin{};
    sample(engine, plan, [&](StateView state, const ReadOrigin& origin) {
        states.addState(state);
        lastOrigin = origin;
    });

    Digest visits;
    const std::unique_ptr<Chain> chain = replay(engine, plan, plan.reads - 1, lastOrigin);
    visits.addState(chain->state());
    for (const double beta : plan.betas) {
        std::vector<Proposal> log;
        visits.addWord(chain->sweep(beta, &log));
        // The probability is left out, as it comes from exp().
        for (const Proposal& proposal : log) {
            visits.addWord(proposal.variable);
            visits.addReal(proposal.cost);
            visits.addReal(proposal.draw.value_or(-1));
            visits.addWord(proposal.accepted ? 1 : 0);
        }
    }
    visits.addState(chain->state());
    std::ostringstream text;
    text << std::hex << " states " << states.value << " proposals " << visits.value;
    return text.str();
}

void addStreams(std::vector<std::string>& lines, const std::string& name, Engine engine, Plan plan)
{
    State given(plan.model->size());
    for (std::size_t variable = 0; variable < given.size(); variable += 3)
        given[variable] = 1;
    for (int choices = 0; choices < 8; ++choices) {
        plan.acceptance = choices & 4 ? Acceptance::Gibbs : Acceptance::Metropolis;
        plan.order = choices & 2 ? Order::Random : Order::Sequential;
        plan.start = choices & 1 ? std::optional(given) : std::nullopt;
        lines.push_back(name + (choices & 4 ? " gibbs" : " metropolis") + (choices & 2 ? " random" : " sequential")
                        + (choices & 1 ? " given" : " drawn") + digestsOf(engine, plan));
    }
}

std::vector<std::string> streams()
{
    std::vector<std::string> lines;
    for (const Engine engine : {Engine::Book, Engine::Fast}) {
        const std::string prefix = engine == Engine::Book ? "book " : "fast ";
        for (const auto& [name, model] : models()) {
            // 12 is cold enough to refuse flips without a draw. The run ends warm, so that its states differ.
            // 131 reads go past the 128 that share a batch and a random order.
            Plan plan{std::make_shared<const Qubo>(model), {0, 0.25, 0.5, 1, 2, 12, 12, 1.5, 0.75}, 20260808, 131};
            addStreams(lines, prefix + name, engine, plan);
            for (const std::uint32_t seed : {0U, 2147483647U}) {
                plan.seed = seed;
                lines.push_back(prefix + name + " seed " + std::to_string(seed) + digestsOf(engine, plan));
            }
        }
    }
    return lines;
}

} // namespace released

class StreamsTest : public QObject {
    Q_OBJECT

private slots:
    void areThoseOfTheFirstRelease()
    {
        std::ifstream recording(ANNEALSCOPE_SOURCE_DIR "/tests/compatibility/641995c/streams.txt");
        for (const std::string& line : released::streams()) {
            std::string recorded;
            std::getline(recording >> std::ws, recorded);
            QCOMPARE(QByteArray::fromStdString(line), QByteArray::fromStdString(recorded).trimmed());
        }
    }
};

const bool streamsIsEntered = annealscope::enterSuite<StreamsTest>("streams");

#include "tst_streams.moc"
