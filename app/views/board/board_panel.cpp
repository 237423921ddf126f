#include "views/board/board_panel.h"

#include "model/text/descriptions.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

BoardPanel::BoardPanel(Document& document, Shared<Display>& display, Shared<Focus>& focus,
                       const Shared<Navigation>& navigation, bool hasHistory)
    : m_document(document), m_display(display), m_focus(focus), m_hasHistory(hasHistory),
      m_bar(new DisplayBar(display)), m_view(new EditableBoard("board", tr("Board"))), m_data(new DataRow(document)),
      m_key(richParagraph()), m_hint(new Caption("boardHint", 1, 0.88)),
      m_caption(new Caption("boardCaption", 2, 0.95)), m_footer(new QStackedWidget)
{
    m_key->setAlignment(Qt::AlignCenter);
    m_key->setFont(sized(font(), ems(this, 0.88)));
    m_caption->setAlignment(Qt::AlignCenter);
    m_hint->setAlignment(Qt::AlignCenter);
    m_footer->addWidget(group(column({m_key, m_hint}, 0)));
    m_footer->addWidget(m_caption);
    makeCard(this, column({asPart(Part::Modes, navigation, m_bar), {m_view, 1}, m_data, m_footer}, 0));

    connect(m_view, &BitsView::pointed, this, [this](std::optional<int> bit) { m_focus.set({bit}); });
    connect(m_view, &BitsView::entered, this, [this](int bit) {
        if (m_editing == Editing::Bits)
            toggle(bit);
        else
            m_data->setBit(bit);
    });
    connect(m_view, &EditableBoard::mapEdited, this, &BoardPanel::editMap);
    connect(m_view, &BitsView::digitTyped, this, &BoardPanel::type);
    connect(m_view, &BitsView::clicked, this, [this](int bit) {
        // Among digits a click chooses the cell to type in.
        if (m_editing == Editing::Bits && m_view->scene().mode != HeatmapMode::Digits)
            toggle(bit);
        else if (m_editing == Editing::Givens)
            m_data->setBit(bit);
    });
    connect(m_view, &BitsView::doubleClicked, this, [this](int bit) {
        if (m_editing == Editing::Givens)
            toggle(bit);
    });
    follow(this, {&focus}, [this] { refreshCaption(); });
}

void BoardPanel::addAboveBoard(QWidget* widget)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, widget);
}

void BoardPanel::addBelowBoard(QWidget* widget)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_view) + 1, widget);
}

void BoardPanel::setScene(Scene scene, Editing editing)
{
    m_editing = editing;
    if (this->scene().problem && &kindOf(this->scene().problem->domain()) != &kindOf(scene.problem->domain()))
        m_data->setBit({});
    m_bar->refresh(*scene.problem, m_hasHistory);
    m_view->setScene(std::move(scene));
    m_view->setTypesThrough(editing == Editing::Givens);
    m_view->setEditsMap(editing == Editing::Givens);
    keepDrags(m_view, m_view->allows(MapEdit::Action::Move));
    m_key->setText(key());
    refreshCaption();
}

void BoardPanel::refreshCaption()
{
    const Scene& scene = m_view->scene();
    if (!scene.problem || scene.problem->source() != m_document.setup().domain)
        return; // the page is about to set the new scene
    // A run of the constrained method has no slack bits, though the Model page can point at one.
    const Focus focus = m_focus->fits(*scene.problem) ? *m_focus : Focus();
    m_view->setHighlight(focus);
    if (focus.bit && focus.partner)
        m_caption->say(Descriptions::pair(*scene.problem, *focus.bit, *focus.partner));
    else if (focus.bit)
        m_caption->say(Descriptions::bit(scene, *focus.bit));
    else if (const QString warning = m_document.kind().wording().warning(m_document.domain()); !warning.isEmpty())
        m_caption->say(warning, Tone::Bad);
    else if (m_display->showsDifference && !scene.state.empty())
        m_caption->say(Descriptions::difference(scene));
    else
        m_caption->say({});
    m_hint->say(hint(), Tone::Muted);
    m_footer->setCurrentIndex(m_caption->text().isEmpty() ? 0 : 1);
}

QString BoardPanel::hint() const
{
    if (m_editing == Editing::Bits && m_view->scene().mode == HeatmapMode::Digits)
        return tr("Click a cell and type a digit. Delete empties it.");
    if (m_editing == Editing::Bits)
        return m_document.kind().wording().digitCount(m_document.domain()) > 0
                   ? tr("Click a bit to flip it, or type a digit into a cell.")
                   : tr("Click a bit to flip it.");
    if (m_view->allows(MapEdit::Action::Link))
        return tr("Drag a vertex. A double click adds or removes one, and Shift+drag an edge.");
    if (m_view->allows(MapEdit::Action::Move))
        return tr("Drag a city. A double click adds or removes one.");
    if (DataRow::hasAny(m_document))
        return tr("Click in the picture to change the problem's numbers.");
    return m_document.kind().wording().phrases().pointerHint;
}

QString BoardPanel::key() const
{
    const Theme theme = Theme::of(this);
    const Scene& scene = m_view->scene();
    QStringList entries;
    const auto add = [&](const char16_t* symbol, const QColor& colour, const QString& meaning) {
        entries << QStringLiteral("<b style='color:%1'>%2</b>&nbsp;<span style='color:%3'>%4</span>")
                       .arg(colour.name(), QStringView(symbol), theme.muted.name(),
                            withWholeWords(meaning).replace(u' ', QChar::Nbsp));
    };
    const QColor off = mix(theme.off, theme.on, 0.12);
    const std::vector<KeyEntry> own =
        scene.mode == HeatmapMode::FlipCost ? std::vector<KeyEntry>() : m_view->scenePainter()->key(theme);
    if (!own.empty()) {
        for (const auto& [symbol, colour, meaning] : own)
            add(symbol, colour, meaning);
    } else if (scene.state.empty()) {
        add(u"■", off, tr("free bit"));
    } else if (scene.mode == HeatmapMode::FlipCost) {
        add(u"■", theme.success, tr("downhill"));
        add(u"■", BitColours::ofLevelFlip(theme), tr("level"));
        add(u"■", mix(theme.surface, theme.muted, 0.4), tr("uphill"));
        add(u"□", theme.on, tr("on"));
    } else if (scene.mode == HeatmapMode::Digits) {
        add(u"7", theme.on, tr("one digit"));
        add(u"–", theme.broken, tr("none"));
        add(u"■■", theme.on, tr("several"));
    } else {
        add(u"■", theme.on, tr("on"));
        if (scene.mode != HeatmapMode::Bits)
            add(u"■", mix(theme.off, theme.on, 0.5), scene.isBlurred ? tr("in some slices") : tr("at times"));
        add(u"■", off, tr("off"));
    }
    const Domain& domain = scene.problem->domain();
    if (domain.hasGivens() && scene.mode != HeatmapMode::FlipCost) {
        if (scene.mode != HeatmapMode::Digits)
            add(u"·", theme.muted, tr("fixed off"));
        add(u"5", theme.ink, tr("given"));
    }
    if (!scene.state.empty() && domain.hasConstraints() && own.empty())
        add(u"□", theme.broken, domain.isInferred() ? tr("broken group (inferred)") : tr("broken rule"));
    if (!scene.state.empty() && domain.hasGivens())
        add(u"3×2", theme.broken, tr("= two 3s"));
    if (!scene.burdens.empty())
        add(u"▌", theme.difference, tr("weight of its rules"));
    if (!scene.resting.empty())
        add(u"○", theme.ink, tr("resting"));
    return entries.join(QStringLiteral(" &nbsp; "));
}

/// False for the picture of a problem of another size, which stays until a rerun is there.
bool BoardPanel::showsDocument() const
{
    return scene().problem->domain().statement.variables == m_document.domain().statement.variables;
}

void BoardPanel::editMap(const MapEdit& edit, bool amends)
{
    // The picture may lag behind the edits of a drag. Any other change of the problem, such as an undo, ends the drag.
    if (m_document.setup().domain != (amends ? m_mapEdited : scene().problem->source()))
        return m_view->cancelDrag();
    if (!amends)
        m_gesture = m_document.beginGesture();
    m_document.editMap(edit, m_gesture);
    m_mapEdited = m_document.setup().domain;
}

void BoardPanel::toggle(int bit)
{
    if (!showsDocument())
        return;
    if (m_editing == Editing::Bits) {
        State state = m_document.contents().draft.value_or(m_view->scene().state);
        state[bit] ^= 1U;
        m_document.setDraft(std::move(state));
    } else if (m_document.domain().hasGivens()) {
        const std::vector<int> cell = m_view->cellOf(bit);
        const bool isFilled =
            std::ranges::any_of(cell, [this](int each) { return m_document.domain().statement.givens[each] != 0; });
        fill(cell, isFilled ? std::nullopt : std::optional(bit), Document::Gesture::None);
    }
}

void BoardPanel::type(int bitInCell, int digit, bool amends)
{
    if (!showsDocument())
        return;
    if (!amends)
        m_gesture = m_document.beginGesture();
    m_focus.set({}); // so that the caption is free to tell of a clash
    const std::vector<int> cell = m_view->cellOf(bitInCell);
    fill(cell, digit > 0 ? std::optional(cell[digit - 1]) : std::nullopt, m_gesture);
}

void BoardPanel::fill(const std::vector<int>& cell, std::optional<int> chosen, Document::Gesture gesture)
{
    const bool editsGivens = m_editing == Editing::Givens;
    State state = editsGivens ? m_document.domain().statement.givens
                              : m_document.contents().draft.value_or(m_view->scene().state);
    for (const int bit : cell)
        state.at(bit) = bit == chosen ? 1 : 0;
    editsGivens ? m_document.setGivens(state, gesture) : m_document.setDraft(std::move(state), gesture);
}

} // namespace annealscope
