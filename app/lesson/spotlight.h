#pragma once

#include <QStringList>
#include <QTimer>
#include <QWidget>

namespace annealscope {

/// Lies over its parent, and rings the things to touch. The mouse goes through it.
class Spotlight : public QWidget {
public:
    explicit Spotlight(QWidget* stage);

    /// By a sheet's names for them.
    void shineOn(const QStringList& names);
    /// In the parent's coordinates.
    [[nodiscard]] QList<QRect> rings() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void scrollToTarget();

    QTimer m_seeking;
    QStringList m_names;
    QList<QRect> m_painted;
};

} // namespace annealscope
