#include "model/jobs/compiler.h"

#include "annealscope/kinds/ampl/ampl_domain.h"

namespace annealscope {
namespace {

/// Settings that were the usual ones stay the usual ones, so the first constraint brings the constrained method.
Settings settingsAfter(const Domain& before, Settings settings, const SharedDomain& after)
{
    return settings == openingSettings(before) ? openingSettings(*after) : fittedTo(after, std::move(settings));
}

} // namespace

Compiler::Compiler(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &Compiler::followDocument);
}

void Compiler::followDocument()
{
    const Setup wanted = m_document.setup().typed ? m_document.setup() : Setup();
    if (std::exchange(m_tried, wanted) == wanted)
        return;
    m_job.cancel();
    m_mistake.reset();
    if (wanted.typed) {
        m_job.start([wanted, own = m_document.ownSettings()](const auto& send, const std::stop_token& stop) {
            try {
                const SharedDomain model = translateWithVariables(wanted.typed->toStdString(), stop);
                const Settings settings = settingsAfter(*wanted.domain, own, model);
                send(Built{problemToShow(model, settings, stop), settings});
            } catch (const mathprog::Mistake& mistake) {
                send(mistake.remark);
            }
        });
    }
    emit changed();
}

void Compiler::stop()
{
    m_job.cancel();
    emit changed();
}

void Compiler::poll()
{
    std::optional<Outcome> outcome;
    if (!m_job.poll([&](Outcome sent) { outcome = std::move(sent); }))
        return;
    if (const auto* built = outcome ? std::get_if<Built>(&*outcome) : nullptr)
        m_document.takeCompiled(built->problem, built->settings);
    else if (outcome)
        m_mistake = std::get<mathprog::Remark>(*outcome);
    emit changed();
}

} // namespace annealscope
