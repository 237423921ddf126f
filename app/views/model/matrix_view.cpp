#include "views/model/matrix_view.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

MatrixView::MatrixView(const Document& document, Shared<MatrixOptions>& matrix, Shared<Focus>& focus)
    : m_document(document), m_matrix(matrix), m_focus(focus), m_canvas(new MatrixCanvas),
      m_counts(described(richParagraph(), "matrixCounts", {})), m_formula(richParagraph())
{
    m_forms = new Segments(
        {{"formList", tr("List"), tr("Every coefficient that is not zero.")},
         {"formTriangular", tr("Triangular"), tr("Each pair's coefficient stands once, above the diagonal.")},
         {"formSymmetric", tr("Symmetric"), tr("Each pair's coefficient is halved, and stands on both sides.")}},
        [this](int form) { m_matrix.set(&MatrixOptions::form, static_cast<MatrixForm>(form)); });
    m_afterFixing = checkBox("afterFixing", tr("After fixing"), tr("Show the smaller model that is really sampled."),
                             [this](bool on) { m_matrix.set(&MatrixOptions::afterFixing, on); });
    m_list = new TextTable("coefficients", tr("Coefficients"), {{tr("Term"), {}, true}, {tr("Coefficient")}});
    m_zoomHint = paragraph(tr("The wheel zooms down to the numbers."), Tone::Muted);
    m_zoomHint->setFont(sized(font(), ems(this, 0.9)));
    m_formula->setFont(sized(font(), ems(this, 1.15)));
    QWidget* notes = scrolling(group(column({m_afterFixing, m_formula, m_counts, spacer, m_zoomHint})));
    setLayout(panels({{m_canvas, 2}, {m_list, 2}, {elastic(group(column({m_forms, {notes, 1}}))), 1}}, gap));
    m_forms->parentWidget()->setMinimumWidth(std::max(m_forms->sizeHint().width(), ems(this, 14)));

    connect(m_canvas, &MatrixCanvas::pointed, this, [this](const Focus& pointed) { m_focus.set(pointed); });
    connect(m_list, &TextTable::rowPointed, this, [this](int line) {
        const bool isTerm = m_terms && line >= 0 && line < std::ssize(*m_terms);
        m_focus.set(isTerm ? m_shown.focusOn((*m_terms)[line].first, (*m_terms)[line].second) : Focus());
    });
    follow(this, {&document, &matrix, &focus}, [this] { refresh(); });
}

void MatrixView::refresh()
{
    const MatrixOptions& options = *m_matrix;
    const bool hasGivens = m_document.domain().hasGivens();
    const ShownModel shown{m_document.problem(), options.afterFixing && hasGivens};
    if (std::exchange(m_shown, shown) != shown) {
        m_terms.reset();
        m_counts->setText(counts());
    }
    m_forms->setCurrent(options.form);
    m_afterFixing->setVisible(hasGivens);
    m_afterFixing->setChecked(options.afterFixing);
    m_formula->setText(formula());
    m_canvas->setModel(m_shown, options.form == MatrixForm::Symmetric);
    m_canvas->setHighlight(*m_focus);
    m_canvas->setVisible(options.form != MatrixForm::List);
    m_zoomHint->setVisible(options.form != MatrixForm::List);
    m_list->setVisible(options.form == MatrixForm::List);
    if (options.form == MatrixForm::List && !m_terms)
        refreshList();
}

void MatrixView::refreshList()
{
    std::vector<Term> terms;
    for (int index = 0; index < m_shown.model().size(); ++index) {
        if (m_shown.model().linear(index) != 0)
            terms.emplace_back(index, index);
        for (const Coupling& coupling : m_shown.model().neighbours(index)) {
            if (index < coupling.variable)
                terms.emplace_back(index, coupling.variable);
        }
    }
    m_terms = std::make_shared<const std::vector<Term>>(std::move(terms));
    m_list->setRows(static_cast<int>(m_terms->size()), [shown = m_shown, listed = m_terms](int line) {
        const auto [first, second] = (*listed)[line];
        if (first == second)
            return std::vector<TextTable::Cell>{shown.nameAt(first), format::value(shown.model().linear(first))};
        return std::vector<TextTable::Cell>{shown.nameAt(first) + u' ' + shown.nameAt(second),
                                            format::value(shown.model().quadratic(first, second))};
    });
}

QString MatrixView::formula() const
{
    const QString constant = format::value(m_shown.model().offset()) + QStringLiteral(" + ");
    const QString energy = QStringLiteral("<i>E</i> = ") + (m_matrix->includesConstant ? constant : QString());
    if (m_matrix->form == MatrixForm::List)
        return energy
               + QStringLiteral(
                   "Σ<i>a<sub>i</sub>x<sub>i</sub></i> + "
                   "Σ<sub><i>i</i>&lt;<i>j</i></sub>&nbsp;<i>b<sub>ij</sub>x<sub>i</sub>x<sub>j</sub></i>");
    const Theme theme = Theme::of(this);
    const QString pair = m_matrix->form == MatrixForm::Symmetric
                             ? QStringLiteral("<i>Q<sub>ij</sub></i> = <i>Q<sub>ji</sub></i> = <i>b<sub>ij</sub></i>/2")
                             : QStringLiteral("<i>Q<sub>ij</sub></i> = <i>b<sub>ij</sub></i> (<i>i</i> &lt; <i>j</i>)");
    return energy
           + QStringLiteral("<b>x</b><sup>T</sup><i>Q</i><b>x</b><br><i>Q<sub>ii</sub></i> = <i>a<sub>i</sub></i>"
                            "<br>%1<br><span style='color:%2'>■</span> %3 &nbsp;<span style='color:%4'>■</span> %5")
                 .arg(pair, theme.on.name(), tr("negative"), theme.difference.name(), tr("positive"));
}

QString MatrixView::counts() const
{
    constexpr std::size_t maxKindsListed = 3;
    const Qubo& model = m_shown.model();
    const auto bold = [](std::size_t number) {
        return QStringLiteral("<b>%1</b>").arg(format::count(static_cast<std::int64_t>(number)));
    };
    QStringList lines{tr("%1 variable(s)", nullptr, model.size()).arg(bold(model.size())),
                      tr("%1 pair(s)", nullptr, static_cast<int>(model.pairCount())).arg(bold(model.pairCount()))};

    std::map<double, std::size_t> kinds;
    model.forEachPair([&](int, int, double coefficient) {
        if (kinds.size() <= maxKindsListed)
            ++kinds[coefficient];
    });
    if (kinds.size() <= maxKindsListed) {
        for (const auto& [coefficient, pairs] : kinds)
            lines << QStringLiteral("&nbsp;&nbsp;")
                         + tr("%1 with coefficient %2")
                               .arg(format::count(static_cast<std::int64_t>(pairs)), format::value(coefficient));
    }
    if (model.pairsComeFromRules() && pairTermCount(model) > model.pairCount())
        lines << tr("merged from %1 terms").arg(bold(pairTermCount(model)));
    return lines.join(QStringLiteral("<br>"));
}

} // namespace annealscope
