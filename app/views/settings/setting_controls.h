#pragma once

#include "model/document/document.h"
#include "views/kit/number_field.h"

#include <QCheckBox>

namespace annealscope {

/// Controls that more than one page has. Each keeps itself in step with the document.
class SettingControls {
    Q_DECLARE_TR_FUNCTIONS(SettingControls)

public:
    /// A field for one number of the settings, which `access` picks out of them.
    template <class Access>
    [[nodiscard]] static NumberField* field(Document& document, const char* id, const QString& name, const QString& tip,
                                            Setting setting, Access access)
    {
        using Value = std::remove_cvref_t<std::invoke_result_t<Access, Settings&>>;
        auto* made = new NumberField(id, name, tip, limitOf(setting),
                                     std::is_integral_v<Value> ? NumberField::Kind::Whole : NumberField::Kind::Real,
                                     [&document, access](double value) {
                                         document.editSettings([&](Settings& settings) {
                                             std::invoke(access, settings) = static_cast<Value>(value);
                                         });
                                     });
        track(made, document,
              [access](const Settings& settings) { return static_cast<double>(std::invoke(access, settings)); });
        return made;
    }

    [[nodiscard]] static NumberField* penalty(Document& document);
    [[nodiscard]] static QCheckBox* fixing(Document& document);

private:
    static void track(NumberField* field, const Document& document, std::function<double(const Settings&)> read);
};

} // namespace annealscope
