#include "views/model/sandbox_view.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {
namespace {

/// Beyond so many bits, sums stand for the terms.
constexpr int mostWrittenOut = 3;

/// A bit that is on stands out, so that the terms that count can be seen.
QString typesetBit(const Sandbox& rule, int bit, const Theme& theme)
{
    const QString name = QStringLiteral("<i>x</i><sub>%1</sub>").arg(bit + 1);
    return rule.state()[bit] ? QStringLiteral("<b style='color:%1'>%2</b>").arg(theme.on.name(), name) : name;
}

} // namespace

SandboxView::SandboxView(Shared<Sandbox>& sandbox, Shared<MatrixOptions>& matrix, const Shared<Navigation>& navigation)
    : m_sandbox(sandbox), m_matrix(matrix), m_formulas(described(richParagraph(), "formulas", {})),
      m_entries(described(richParagraph(), "ruleMatrix", {})),
      m_plot(new Plot("penaltyPlot", tr("Penalty against bits on")))
{
    for (QLabel* formula : {m_formulas, m_entries})
        formula->setFont(sized(font(), ems(this, isNarrow() ? 1.2 : 1.45)));
    QStringList sizes;
    for (int size = Sandbox::minBits; size <= Sandbox::maxBits; ++size)
        sizes << tr("%1 bits").arg(size);
    m_size = comboBox("sandboxSize", tr("How many bits the rule has"), sizes,
                      [this](int index) { m_sandbox.set({index + Sandbox::minBits, m_sandbox->weight}); });
    m_weight = new NumberField("sandboxWeight", tr("Weight"), {}, limits::weight, NumberField::Kind::Real,
                               [this](double weight) { m_sandbox.set(&Sandbox::weight, weight); });
    QBoxLayout* toggles = wrappingRow({}, 4);
    for (int bit = 0; bit < Sandbox::maxBits; ++bit) {
        m_bits[bit] = button("sandboxBit", {}, tr("Flip x%1").arg(bit + 1),
                             [this, bit] { m_sandbox.set(&Sandbox::bits, m_sandbox->bits ^ m_sandbox->maskOf(bit)); });
        m_bits[bit]->setAccessibleName(QStringLiteral("x%1").arg(bit + 1));
        m_bits[bit]->setCheckable(true);
        m_bits[bit]->setFont(sized(font(), ems(this, 1.3), true));
        toggles->addWidget(m_bits[bit]);
    }
    m_table =
        new TextTable("truthTable", tr("Truth table"), {{tr("Bits"), {}, true}, {tr("Squared")}, {tr("Expanded")}});
    connect(m_table, &TextTable::rowChosen, this,
            [this](int line) { m_sandbox.set(&Sandbox::bits, static_cast<unsigned>(line)); });
    QWidget* states = asPart(Part::Table, navigation, group(row({{m_table, 1}, {m_plot, 1}}, gap)));
    setLayout(column({wrappingRow({described(group(toggles), "sandboxBits", {}), spacer,
                                   row({m_size, label(QStringLiteral("w =")), m_weight->withWidth(4)})},
                                  gap),
                      m_formulas,
                      {panels({asPart(Part::Options, navigation, makeMatrix()), {states, 1}}, 2 * gap), 100},
                      spacer},
                     gap));
    follow(this, {&sandbox, &matrix}, [this] { refresh(); });
}

QWidget* SandboxView::makeMatrix()
{
    m_forms = new Segments(
        {{"formTriangular", tr("Triangular"), tr("Each pair's coefficient stands once, above the diagonal.")},
         {"formSymmetric", tr("Symmetric"), tr("Each pair's coefficient is halved, and stands on both sides.")}},
        [this](int index) {
            m_matrix.set(&MatrixOptions::form, index == 0 ? MatrixForm::Triangular : MatrixForm::Symmetric);
        });
    m_constant = checkBox("includeConstant", tr("Include the constant"),
                          tr("Many tools leave it out, and then show negative energies."),
                          [this](bool on) { m_matrix.set(&MatrixOptions::includesConstant, on); });
    m_entries->setWordWrap(false);
    return group(column({wrappingRow({m_forms, m_constant, spacer}), m_entries, spacer}));
}

void SandboxView::refresh()
{
    m_size->setCurrentIndex(m_sandbox->size - Sandbox::minBits);
    m_weight->setValue(m_sandbox->weight);
    for (int bit = 0; bit < Sandbox::maxBits; ++bit) {
        m_bits[bit]->setVisible(bit < m_sandbox->size);
        m_bits[bit]->setChecked(bit < m_sandbox->size && m_sandbox->state()[bit]);
        m_bits[bit]->setText(QStringLiteral("x%1 = %2").arg(QChar(u'₁' + bit)).arg(m_bits[bit]->isChecked() ? 1 : 0));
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
    refreshMatrix();
    refreshPlot();
}

void SandboxView::refreshFormulas()
{
    const Sandbox& rule = *m_sandbox;
    const Theme theme = Theme::of(this);
    QStringList bits;
    QStringList pairs;
    for (int bit = 0; bit < rule.size; ++bit) {
        bits << typesetBit(rule, bit, theme);
        for (int other = bit + 1; other < rule.size; ++other)
            pairs << bits.back() + typesetBit(rule, other, theme);
    }
    const bool isWrittenOut = rule.size <= mostWrittenOut;
    if (!isWrittenOut) {
        bits = {QStringLiteral("Σ<i>x<sub>i</sub></i>")};
        pairs = {QStringLiteral("Σ<sub><i>i</i>&lt;<i>j</i></sub>&nbsp;<i>x<sub>i</sub>x<sub>j</sub></i>")};
    }
    const auto each = [](const QStringList& terms, const QString& before, const QString& after = {}) {
        return before + terms.join(after + before) + after;
    };
    const QString weight = rule.weight == 1 ? QString() : format::value(rule.weight) + QStringLiteral("&nbsp;×&nbsp;");
    const auto weighted = [&](const QString& sum) { return weight.isEmpty() ? sum : weight + u'(' + sum + u')'; };
    const QString twicePairs = each(pairs, QStringLiteral(" +&nbsp;2"));
    const EnergyParts parts = rule.expanded();
    const std::array<std::pair<QString, QString>, 4> lines{
        {{tr("The rule, as a square"),
          QStringLiteral("%1(%2 −&nbsp;1)<sup>2</sup> =&nbsp;%1(%3&nbsp;−&nbsp;1)<sup>2</sup> =&nbsp;<b>%4</b>")
              .arg(weight, bits.join(QStringLiteral(" +&nbsp;")), QString::number(rule.bitsOn()),
                   format::value(rule.squared()))},
         {tr("Multiplied out"),
          weighted(u'1' + each(bits, QStringLiteral(" −&nbsp;2"))
                   + each(bits, QStringLiteral(" +&nbsp;"), QStringLiteral("<sup>2</sup>")) + twicePairs)},
         {tr("A bit is its own square, as 0² = 0 and 1² = 1"),
          weighted(u'1' + each(bits, QStringLiteral(" −&nbsp;")) + twicePairs)},
         {tr("Constant, single bits and pairs, in this state"),
          QStringLiteral("%1 − %2 + %3 =&nbsp;<b>%4</b>")
              .arg(format::value(parts.offset), format::value(-parts.linear), format::value(parts.quadratic),
                   format::value(parts.total()))}}};
    QString html;
    for (const auto& [step, formula] : lines)
        html += QStringLiteral("<div style='color:%1; font-size:%2px'>%3</div><div style='margin-left:%2px'>%4</div>")
                    .arg(theme.muted.name(), QString::number(ems(this, 1)), withWholeWords(step), formula);
    m_formulas->setText(html);
}

void SandboxView::refreshMatrix()
{
    const Sandbox& rule = *m_sandbox;
    const Theme theme = Theme::of(this);
    const bool isSymmetric = m_matrix->form == MatrixForm::Symmetric;
    m_forms->setCurrent(m_matrix->form == MatrixForm::List ? -1 : isSymmetric ? 1 : 0);
    m_constant->setChecked(m_matrix->includesConstant);
    const Qubo model = rule.model();
    const State state = rule.state();
    QString html =
        QStringLiteral(
            "<table cellspacing='2' cellpadding='%1' style='font-size:%2px'><tr><td align='center'><i>Q</i></td>")
            .arg(rule.size <= mostWrittenOut ? ems(this, 0.35) : 1)
            .arg(rule.size <= mostWrittenOut ? m_entries->font().pixelSize() : ems(this, 1));
    for (int column = 0; column < rule.size; ++column)
        html += "<td align='center'>" + typesetBit(rule, column, theme) + "</td>";
    for (int line = 0; line < rule.size; ++line) {
        html += "</tr><tr><td>" + typesetBit(rule, line, theme) + "</td>";
        for (int column = 0; column < rule.size; ++column) {
            const double entry = line == column  ? model.linear(line)
                                 : isSymmetric   ? model.quadratic(line, column) / 2
                                 : line < column ? model.quadratic(line, column)
                                                 : 0;
            // The entries whose two bits are on are those that add up to the energy.
            html += QStringLiteral("<td align='center' width='%1' bgcolor='%2'>%3</td>")
                        .arg(QString::number(ems(this, rule.size <= mostWrittenOut ? 3.2 : 2)),
                             (state[line] && state[column] && entry != 0 ? mix(theme.surface, theme.on, 0.35)
                                                                         : theme.recessed)
                                 .name(),
                             format::value(entry));
        }
    }
    const EnergyParts parts = rule.expanded();
    const QString constant =
        m_matrix->includesConstant ? format::value(parts.offset) + QStringLiteral(" + ") : QString();
    m_entries->setText(
        html
        + QStringLiteral("</tr></table><div><i>E</i> = %1<b>x</b><sup>T</sup><i>Q</i><b>x</b> = <b>%2</b></div>")
              .arg(constant, format::value(parts.total() - (m_matrix->includesConstant ? 0 : parts.offset))));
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
    m_plot->setChart({Axis::around(tr("Bits on"), 0, m_sandbox->size, Axis::Scale::Count),
                      Axis::around(tr("Penalty"), 0, all.y.back()),
                      {},
                      {all, {Series::Kind::Estimates, theme.on, {}, {on}, {m_sandbox->squared()}}},
                      Shading{Qt::Horizontal, on - 0.12, on + 0.12}});
}

} // namespace annealscope
