#pragma once

#include "model/document/document.h"
#include "views/kit/number_field.h"

#include <QLabel>

namespace annealscope {

/// The numbers of the problem that belong to the bit that was clicked, and its size, to change in place.
class DataRow : public QWidget {
    Q_OBJECT

public:
    explicit DataRow(Document& document);

    /// With nothing, it is hidden.
    void setBit(std::optional<int> bit);
    [[nodiscard]] static bool hasAny(const Document& document);

private:
    struct Entry {
        QLabel* name;
        NumberField* field;
    };

    void refresh();

    Document& m_document;
    SharedDomain m_shown;
    std::optional<int> m_bit;
    std::vector<Entry> m_entries; ///< The last is for the size.
};

} // namespace annealscope
