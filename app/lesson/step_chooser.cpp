#include "lesson/step_chooser.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QAbstractItemView>
#include <QStylePainter>

namespace annealscope {
namespace {

/// While it is closed it shows only the place, as the title stands beside it.
class PlaceList : public QComboBox {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        option.currentText = QStringLiteral("%1/%2").arg(currentIndex() + 1).arg(count());
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

StepChooser::StepChooser(const char* id, const QString& name, std::function<void(int)> choose)
    : m_title(new Caption("stepTitle", 1, 1.15, true)), m_list(described(new PlaceList, id, name, name))
{
    connect(m_list, &QComboBox::activated, this, std::move(choose));
    setLayout(row({{m_title, 1}, m_list}));
}

void StepChooser::setSteps(const QStringList& titles, int current)
{
    setItems(m_list, titles, current);
    m_list->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("%1/%1").arg(titles.size())) + ems(this, 1)
                          + 24);
    m_list->view()->setMinimumWidth(std::min(m_list->view()->sizeHintForColumn(0) + ems(this, 2), window()->width()));
    m_title->say(titles.value(current));
}

} // namespace annealscope
