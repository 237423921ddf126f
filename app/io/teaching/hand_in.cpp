#include "io/teaching/hand_in.h"

#include "io/experiment/experiment_file.h"
#include "io/sheets/sheet.h"
#include "io/text/tr.h"

#include <QJsonDocument>

namespace annealscope {
namespace {

JsonField withoutWaitingWork(const JsonField& file, std::span<const JsonField> tasks)
{
    QJsonArray bare;
    for (const JsonField& task : tasks) {
        QJsonObject fields = task.value().toObject();
        fields.remove(u"experiment");
        bare.append(fields);
    }
    QJsonObject lab = file["lab"].value().toObject();
    lab.insert(u"tasks", bare);
    QJsonObject whole = file.value().toObject();
    whole.insert(u"lab", lab);
    return JsonField::parse(QJsonDocument(whole).toJson(QJsonDocument::Compact), file.stop());
}

} // namespace

HandIn::HandIn(const QByteArray& json, const std::stop_token& stop)
{
    const JsonField file = parseExperiment(json, stop);
    if (!isExperiment(file) || !file["lab"].isPresent()) {
        m_outer = std::make_shared<const Experiment>(experimentFromJson(file));
        m_ids << QString();
        return;
    }
    m_tasks = file["lab"]["tasks"].items(Sheet::mostTasks);
    m_outer = std::make_shared<const Experiment>(experimentFromJson(withoutWaitingWork(file, m_tasks)));
    for (const LabTask& task : m_outer->lab->tasks)
        m_ids << task.id;
}

std::shared_ptr<const Experiment> HandIn::work(qsizetype task) const
{
    if (!m_outer->lab || task == m_outer->lab->open)
        return m_outer;
    const JsonField json = m_tasks.at(task)["experiment"];
    if (!json.isPresent())
        return nullptr;
    if (json["lab"].isPresent())
        throw json["lab"].error(Tr::tr("A task cannot hold a lab of its own."));
    return std::make_shared<const Experiment>(experimentFromJson(json));
}

} // namespace annealscope
