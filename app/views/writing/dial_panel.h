#pragma once

#include "model/document/document.h"
#include "views/kit/number_field.h"

#include <QSlider>

namespace annealscope {

/// A slider for each parameter that has two bounds. It writes its value into the text.
class DialPanel : public QWidget {
    Q_OBJECT

public:
    explicit DialPanel(Document& document);

private:
    struct Row {
        QLabel* name;
        QSlider* slider;
        NumberField* field;
    };

    void turn(int row, double value);
    void refresh();

    Document& m_document;
    std::vector<Row> m_rows;
    std::vector<Dial> m_dials;
    Document::Gesture m_drag = Document::Gesture::None;
};

} // namespace annealscope
