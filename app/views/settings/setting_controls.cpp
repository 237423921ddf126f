#include "views/settings/setting_controls.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/segments.h"

namespace annealscope {
namespace {

template <class Control, class Show>
Control* tracking(Control* control, const Document& document, const Parameter& parameter, Show show)
{
    follow(control, {&document}, [=, &document, &parameter] {
        if (parameter.isPartOf(document.settings()))
            show(*control, parameter.field.get(document.settings()));
    });
    return control;
}

} // namespace

NumberField* numberField(Document& document, const Parameter& parameter)
{
    auto* field =
        new NumberField(parameter.name.c_str(), translated(parameter.title), translated(parameter.help),
                        parameter.limit, parameter.field.isWhole() ? NumberField::Kind::Whole : NumberField::Kind::Real,
                        [&](double value) { document.setParameter(parameter, value); });
    if (parameter.field.isOptional())
        field->allowEmpty(parameter.isChosenIfUnset ? NumberField::tr("auto") : NumberField::tr("none"),
                          [&] { document.setParameter(parameter, {}); });
    if (parameter.name == "penalty")
        follow(field, {&document}, [field, &document] {
            field->setPlaceholderText(document.problem()->chosenWeight() ? format::value(document.problem()->penalty())
                                                                         : NumberField::tr("auto"));
        });
    return tracking(field, document, parameter,
                    [](NumberField& shown, std::optional<double> value) { shown.setValue(value); });
}

NumberField* familyWeightField(const char* id, Document& document, const std::function<int()>& family)
{
    auto* field = new NumberField(id, NumberField::tr("The family's weight"),
                                  NumberField::tr("Of all constraints of this family. Empty, it is the penalty."),
                                  limits::penalty, NumberField::Kind::Real,
                                  [=, &document](double weight) { document.setFamilyWeight(family(), weight); });
    field->allowEmpty({}, [=, &document] { document.setFamilyWeight(family(), {}); });
    return field;
}

void showFamilyWeight(NumberField& field, const Problem& problem, int family)
{
    const auto& weights = problem.formulation().weights;
    const auto own = weights.find(problem.domain().statement.families[family]);
    field.setPlaceholderText(format::value(weightOf(problem.domain(), family)
                                               .field.get({.formulation = problem.statedFormulation()})
                                               .value_or(problem.penalty())));
    field.setValue(own != weights.end() ? std::optional(own->second) : std::nullopt);
}

QWidget* controlFor(Document& document, const Parameter& parameter)
{
    const char* id = parameter.name.c_str();
    const QString title = translated(parameter.title);
    const auto choose = [&](int index) { document.setParameter(parameter, index); };
    if (parameter.field.type == Accessor::Type::Switch) {
        return tracking(checkBox(id, title, translated(parameter.help), choose), document, parameter,
                        [](QCheckBox& box, std::optional<double> on) { box.setChecked(on > 0); });
    }
    if (parameter.field.type != Accessor::Type::Choice)
        return numberField(document, parameter);

    std::vector<Segments::Segment> segments;
    QStringList titles;
    for (const Choice& choice : parameter.choices) {
        titles << translated(choice.title);
        segments.push_back({choice.name, titles.back(), translated(choice.help)});
    }
    if (parameter.place == Parameter::Place::Common && segments.size() == 2) {
        return tracking(described(new Segments(segments, choose), id, title), document, parameter,
                        [](Segments& shown, std::optional<double> index) { shown.setCurrent(*index); });
    }
    return tracking(
        described(comboBox(id, title, titles, choose), id, title, translated(parameter.help)), document, parameter,
        [](QComboBox& shown, std::optional<double> index) { shown.setCurrentIndex(static_cast<int>(*index)); });
}

} // namespace annealscope
