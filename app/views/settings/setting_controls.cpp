#include "views/settings/setting_controls.h"

#include "views/kit/controls.h"
#include "views/kit/follow.h"

namespace annealscope {

void SettingControls::track(NumberField* field, const Document& document, std::function<double(const Settings&)> read)
{
    follow(field, {&document},
           [field, &document, read = std::move(read)] { field->setValue(read(document.settings())); });
}

NumberField* SettingControls::penalty(Document& document)
{
    return field(document, "penalty", tr("Penalty"),
                 tr("The weight of the constraints. If it is too low, breaking them pays."), Setting::Penalty,
                 [](auto& settings) -> auto& { return settings.formulation.penalty; });
}

QCheckBox* SettingControls::fixing(Document& document)
{
    QCheckBox* box = checkBox(
        "fix", tr("Fix bits by the givens"),
        tr("Substitute the bits that a given settles directly, and sample only the rest."),
        [&document](bool on) { document.editSettings([on](Settings& settings) { settings.formulation.fix = on; }); });
    follow(box, {&document}, [box, &document] { box->setChecked(document.settings().formulation.fix); });
    return box;
}

} // namespace annealscope
