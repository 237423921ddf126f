#include "views/writing/dial_panel.h"

#include "annealscope/basics/decimal.h"
#include "annealscope/mathprog/mistake.h"
#include "annealscope/mathprog/rewriting.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QGridLayout>

namespace annealscope {
namespace {

constexpr int mostSliders = 5;

/// A slider's positions are multiples of a step that a person would type.
struct Notches {
    double step = 1;
    double first = 0;
    int count = 0;

    explicit Notches(const Dial& dial)
    {
        const double power = std::pow(10, std::floor(std::log10((dial.most - dial.least) / 20)));
        step = dial.isWhole ? std::max(power, 1.0) : (dial.most - dial.least) / power >= 100 ? 5 * power : power;
        first = std::ceil(dial.least / step);
        first += valueAt(0) < dial.least ? 1 : 0;
        count = static_cast<int>(std::round(dial.most / step - first));
        count -= valueAt(count) > dial.most ? 1 : 0;
    }

    [[nodiscard]] double valueAt(int position) const
    {
        return fromDecimal(toDecimal((first + position) * step)).value_or(0);
    }
    [[nodiscard]] int positionOf(double value) const { return static_cast<int>(std::round(value / step - first)); }
};

} // namespace

DialPanel::DialPanel(Document& document) : m_document(document)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    for (int index = 0; index < mostSliders; ++index) {
        const Row& made =
            m_rows.emplace_back(Row{label({}),
                                    slider("dial", {},
                                           [this, index](int position) {
                                               if (index < std::ssize(m_dials))
                                                   turn(index, Notches(m_dials[index]).valueAt(position));
                                           }),
                                    new NumberField("dialValue", {}, {}, {}, NumberField::Kind::Real,
                                                    [this, index](double value) { turn(index, value); })});
        made.name->setMaximumWidth(ems(this, 9));
        grid->addWidget(made.name, index, 0);
        grid->addWidget(made.slider, index, 1);
        grid->addWidget(made.field->withWidth(4.6), index, 2);
        connect(made.slider, &QSlider::sliderPressed, this, [this] { m_drag = m_document.beginGesture(); });
    }
    follow(this, {&document}, [this] { refresh(); });
}

void DialPanel::turn(int row, double value)
try {
    if (row < std::ssize(m_dials) && m_document.isWritten())
        m_document.type(QString::fromStdString(mathprog::withParameter(m_document.text().toStdString(),
                                                                       m_dials[row].name, toDecimal(value))),
                        m_rows[row].slider->isSliderDown() ? m_drag : Document::Gesture::None);
} catch (const mathprog::Mistake&) {
    emit m_document.notice(Severity::Warning, tr("Mend the mistake in the text first."));
}

void DialPanel::refresh()
{
    m_dials.clear();
    std::ranges::copy_if(m_document.domain().dials(), std::back_inserter(m_dials), [](const Dial& dial) {
        return dial.most - dial.least > 1e-9 && dial.least >= -1e12 && dial.most <= 1e12;
    });
    for (std::size_t index = 0; const auto& [name, slider, field] : m_rows) {
        const Dial* dial = index < m_dials.size() ? &m_dials[index] : nullptr;
        ++index;
        for (QWidget* part : std::initializer_list<QWidget*>{name, slider, field}) {
            part->setVisible(dial != nullptr);
            part->setAccessibleName(dial ? QString::fromStdString(dial->name) : QString());
        }
        if (!dial)
            continue;
        name->setText(QString::fromStdString(dial->name));
        field->setLimit({dial->least, dial->most});
        field->setKind(dial->isWhole ? NumberField::Kind::Whole : NumberField::Kind::Real);
        field->setValue(dial->value);
        // While the text is ahead of the model, the model's value would pull the slider back.
        if (const Notches notches(*dial); !slider->isSliderDown() && !m_document.setup().typed) {
            const QSignalBlocker quiet(slider);
            slider->setRange(0, notches.count);
            slider->setValue(notches.positionOf(dial->value));
        }
    }
}

} // namespace annealscope
