#pragma once

#include "views/kit/caption.h"

#include <vector>

namespace annealscope {

struct Figure {
    const char* id;
    QString name;
    QString value;
    QString explanation;
    Tone tone = Tone::Plain;
    int share = 2; ///< Of the row's spare width.
};

/// Large numbers side by side, each under its name. A name that the glossary has leads there.
class FigureRow : public QWidget {
    Q_OBJECT

public:
    FigureRow();

    /// On one line, each number follows its name.
    void setFigures(const std::vector<Figure>& figures, bool onOneLine = false);

private:
    struct Slot {
        QWidget* box;
        Caption* name;
        Caption* value;
    };

    void addSlot();

    std::vector<Slot> m_slots;
};

} // namespace annealscope
