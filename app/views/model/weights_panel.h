#pragma once

#include "model/pages/draft.h"

#include <QWidget>

namespace annealscope {

/// For a problem that takes a penalty: that weight and where it comes from, the encoding, and each family's own.
class WeightsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WeightsPanel(const Draft& draft);

private:
    [[nodiscard]] QWidget* makeFamily(int family);

    const Draft& m_draft;
    Document& m_document;
};

} // namespace annealscope
