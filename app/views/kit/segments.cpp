#include "views/kit/segments.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {

Segments::Segments(const std::vector<Segment>& segments, std::function<void(int)> choose)
    : m_row(group(row({}, 0))),
      m_list(comboBox("", {}, {}, [this](int index) { m_buttons.button(m_list->itemData(index).toInt())->click(); }))
{
    setProperty("segments", true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_row->setParent(this);
    m_row->layout()->setContentsMargins(2, 2, 2, 2);
    m_list->setParent(this);
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->hide();
    for (const Segment& segment : segments) {
        auto* made = described(new QPushButton(segment.text), segment.id, {}, segment.tip);
        made->setCheckable(true);
        m_buttons.addButton(made, m_row->layout()->count());
        m_row->layout()->addWidget(made);
    }
    refreshList();
    connect(&m_buttons, &QButtonGroup::idClicked, this, std::move(choose));
}

void Segments::setTypeScale(double scale)
{
    for (QAbstractButton* each : m_buttons.buttons())
        each->setFont(sized(font(), ems(this, scale), true));
}

QSize Segments::sizeHint() const
{
    return m_row->sizeHint();
}

QSize Segments::minimumSizeHint() const
{
    int longest = 0;
    for (int index = 0; index < m_list->count(); ++index)
        longest = std::max(longest, fontMetrics().horizontalAdvance(m_list->itemText(index)));
    return {std::min(longest + ems(this, 2.6), sizeHint().width()), sizeHint().height()};
}

void Segments::resizeEvent(QResizeEvent* /*event*/)
{
    const bool fits = width() >= sizeHint().width();
    m_row->setGeometry(rect());
    m_list->setGeometry(rect());
    m_row->setVisible(fits);
    m_list->setVisible(!fits);
}

void Segments::check(int index)
{
    if (QAbstractButton* chosen = m_buttons.button(index)) {
        chosen->setChecked(true);
    } else if (QAbstractButton* checked = m_buttons.checkedButton()) {
        m_buttons.setExclusive(false);
        checked->setChecked(false);
        m_buttons.setExclusive(true);
    }
    m_list->setCurrentIndex(m_list->findData(index));
}

void Segments::offer(int index, bool offered)
{
    if ((m_list->findData(index) >= 0) == offered)
        return;
    m_buttons.button(index)->setVisible(offered);
    m_row->layout()->invalidate();
    refreshList();
    updateGeometry();
    resizeEvent(nullptr);
}

void Segments::refreshList()
{
    m_list->clear();
    for (QAbstractButton* each : m_buttons.buttons()) {
        if (!each->isHidden() || !each->testAttribute(Qt::WA_WState_ExplicitShowHide))
            m_list->addItem(each->text(), m_buttons.id(each));
    }
    m_list->setCurrentIndex(m_list->findData(m_buttons.checkedId()));
}

LazyStack::LazyStack(std::vector<std::function<QWidget*()>> makers)
    : m_makers(std::move(makers)), m_made(m_makers.size())
{
    setLayout(column({}));
    elastic(this);
}

void LazyStack::bringUp(std::size_t index)
{
    if (!m_made[index]) {
        m_made[index] = m_makers[index]();
        static_cast<QBoxLayout*>(layout())->addWidget(m_made[index], 1);
    }
    if (QWidget* before = std::exchange(m_current, m_made[index]); before != m_current) {
        m_current->show();
        if (before)
            before->hide();
    }
}

} // namespace annealscope
