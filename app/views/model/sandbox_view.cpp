#include "views/model/sandbox_view.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

SandboxView::SandboxView(Shared<Sandbox>& sandbox, const Shared<Navigation>& navigation)
    : m_sandbox(sandbox), m_formulas(described(richParagraph(), "formulas", {})),
      m_plot(new Plot("penaltyPlot", tr("Penalty against bits on")))
{
    m_formulas->setFont(sized(font(), std::max(ems(this, 1), 16)));
    QStringList sizes;
    for (int size = Sandbox::minBits; size <= Sandbox::maxBits; ++size)
        sizes << tr("%1 bits").arg(size);
    m_size = comboBox("sandboxSize", tr("How many bits the rule has"), sizes,
                      [this](int index) { m_sandbox.set({index + Sandbox::minBits, m_sandbox->weight}); });
    m_weight = new NumberField("sandboxWeight", tr("Weight"), {}, limits::weight, NumberField::Kind::Real,
                               [this](double weight) { m_sandbox.set(&Sandbox::weight, weight); });
    QBoxLayout* toggles = row({}, 2);
    for (int bit = 0; bit < Sandbox::maxBits; ++bit) {
        m_bits[bit] = button("sandboxBit", {}, tr("Flip x%1").arg(bit + 1),
                             [this, bit] { m_sandbox.set(&Sandbox::bits, m_sandbox->bits ^ m_sandbox->maskOf(bit)); });
        m_bits[bit]->setAccessibleName(QStringLiteral("x%1").arg(bit + 1));
        m_bits[bit]->setCheckable(true);
        m_bits[bit]->setFixedWidth(ems(this, 2.4));
        toggles->addWidget(m_bits[bit]);
    }
    m_table =
        new TextTable("truthTable", tr("Truth table"), {{tr("Bits"), {}, true}, {tr("Squared")}, {tr("Expanded")}});
    connect(m_table, &TextTable::rowChosen, this,
            [this](int line) { m_sandbox.set(&Sandbox::bits, static_cast<unsigned>(line)); });
    setLayout(column({row({m_size, label(QStringLiteral("w =")), m_weight->withWidth(4), label(QStringLiteral("  x =")),
                           described(group(toggles), "sandboxBits", {}), spacer}),
                      m_formulas,
                      {asPart(Part::Table, navigation, group(row({{m_table, 7}, {m_plot, 5}}, gap))), 100},
                      spacer}));
    follow(this, {&sandbox}, [this] { refresh(); });
}

void SandboxView::refresh()
{
    m_size->setCurrentIndex(m_sandbox->size - Sandbox::minBits);
    m_weight->setValue(m_sandbox->weight);
    for (int bit = 0; bit < Sandbox::maxBits; ++bit) {
        m_bits[bit]->setVisible(bit < m_sandbox->size);
        m_bits[bit]->setChecked(bit < m_sandbox->size && m_sandbox->state()[bit]);
        m_bits[bit]->setText(QString::number(m_bits[bit]->isChecked() ? 1 : 0));
    }
    m_table->setRows(1 << m_sandbox->size, [each = *m_sandbox, good = Theme::of(this).success](int line) mutable {
        each.bits = line;
        QStringList bits;
        for (const int bit : each.state())
            bits << QString::number(bit);
        const QColor colour = each.bitsOn() == 1 ? good : QColor();
        return std::vector<TextTable::Cell>{{bits.join(each.size > 4 ? QString() : QStringLiteral(" ")), colour},
                                            {format::value(each.squared()), colour},
                                            {format::value(each.expanded().total()), colour}};
    });
    m_table->mark(static_cast<int>(m_sandbox->bits));
    refreshFormulas();
    refreshPlot();
}

void SandboxView::refreshFormulas()
{
    const Sandbox& rule = *m_sandbox;
    const EnergyParts parts = rule.expanded();
    const QString line =
        QStringLiteral(
            "<tr><td style='color:%1'>%2&nbsp;&nbsp;</td><td>%3</td><td>&nbsp;= %4</td><td>&nbsp;= <b>%5</b></td></tr>")
            .arg(Theme::of(this).muted.name());
    m_formulas->setText(
        QStringLiteral("<table cellspacing='3'>")
        + line.arg(tr("Squared"), QStringLiteral("<i>w</i> (Σ<i>x<sub>i</sub></i> − 1)<sup>2</sup>"),
                   QStringLiteral("%1 × (%2 − 1)<sup>2</sup>").arg(format::value(rule.weight)).arg(rule.bitsOn()),
                   format::value(rule.squared()))
        + line.arg(tr("Expanded"),
                   QStringLiteral("<i>w</i> − <i>w</i> Σ<i>x<sub>i</sub></i> + 2<i>w</i> "
                                  "Σ<sub><i>i</i>&lt;<i>j</i></sub> <i>x<sub>i</sub>x<sub>j</sub></i>"),
                   QStringLiteral("%1 − %2 + %3")
                       .arg(format::value(parts.offset), format::value(-parts.linear), format::value(parts.quadratic)),
                   format::value(parts.total()))
        + QStringLiteral("</table>"));
}

void SandboxView::refreshPlot()
{
    const Theme theme = Theme::of(this);
    Series all{Series::Kind::Estimates, mix(theme.surface, theme.muted, 0.6)};
    for (Sandbox each{m_sandbox->size, m_sandbox->weight}; each.bitsOn() <= each.size; each.bits = 2 * each.bits + 1) {
        all.x.push_back(each.bitsOn());
        all.y.push_back(each.squared());
    }
    const double on = m_sandbox->bitsOn();
    m_plot->setChart({Axis::around(tr("Bits on"), 0, m_sandbox->size, Axis::Scale::Whole),
                      Axis::around(tr("Penalty"), 0, all.y.back()),
                      {},
                      {all, {Series::Kind::Estimates, theme.on, {}, {on}, {m_sandbox->squared()}}},
                      Shading{Qt::Horizontal, on - 0.12, on + 0.12}});
}

} // namespace annealscope
