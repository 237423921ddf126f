#pragma once

#include <QButtonGroup>
#include <QComboBox>
#include <QFrame>

#include <functional>

namespace annealscope {

/// A row of buttons of which one is chosen. They are numbered as added, to match an enumeration.
/// Where the row does not fit, it folds into a list.
class Segments : public QFrame {
    Q_OBJECT

public:
    struct Segment {
        const char* id;
        QString text;
        QString tip;
    };

    Segments(const std::vector<Segment>& segments, std::function<void(int)> choose);

    template <class Choice>
    void setCurrent(Choice choice)
    {
        check(static_cast<int>(choice));
    }
    template <class Choice>
    void setOffered(Choice choice, bool offered)
    {
        offer(static_cast<int>(choice), offered);
    }

    void setTypeScale(double scale);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void check(int index);
    void offer(int index, bool offered);
    void refreshList();

    QButtonGroup m_buttons;
    QWidget* m_row;
    QComboBox* m_list;
};

/// Shows one of several widgets, each of which is made when it is first wanted.
class LazyStack : public QWidget {
    Q_OBJECT

public:
    explicit LazyStack(std::vector<std::function<QWidget*()>> makers);

    template <class Choice>
    void setCurrent(Choice choice)
    {
        bringUp(static_cast<std::size_t>(choice));
    }
    [[nodiscard]] QWidget* currentWidget() const { return m_current; }

private:
    void bringUp(std::size_t index);

    std::vector<std::function<QWidget*()>> m_makers;
    std::vector<QWidget*> m_made;
    QWidget* m_current = nullptr;
};

} // namespace annealscope
