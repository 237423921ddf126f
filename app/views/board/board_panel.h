#pragma once

#include "model/document/document.h"
#include "views/board/data_row.h"
#include "views/board/display_bar.h"
#include "views/board/editable_board.h"
#include "views/kit/caption.h"

#include <QFrame>
#include <QStackedWidget>

namespace annealscope {

/// The large heatmap with its controls, its key, and a caption on whatever is pointed at.
class BoardPanel : public QFrame {
    Q_OBJECT

public:
    /// What clicking and typing change.
    enum class Editing : std::uint8_t { Givens, Bits };

    BoardPanel(Document& document, Shared<Display>& display, Shared<Focus>& focus, const Shared<Navigation>& navigation,
               bool hasHistory);

    void setScene(Scene scene, Editing editing);
    [[nodiscard]] const Scene& scene() const { return m_view->scene(); }
    void setMovesLive(bool movesLive) { m_view->setMovesLive(movesLive); }
    void addAboveBoard(QWidget* widget);
    /// It goes between the board and its key.
    void addBelowBoard(QWidget* widget);

private:
    void refreshCaption();
    [[nodiscard]] QString key() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] bool showsDocument() const;
    void editMap(const MapEdit& edit, bool amends);
    void toggle(int bit);
    void type(int bitInCell, int digit, bool amends);
    /// Leaves only `chosen` on in the cell.
    void fill(const std::vector<int>& cell, std::optional<int> chosen, Document::Gesture gesture);

    Document& m_document;
    Shared<Display>& m_display;
    Shared<Focus>& m_focus;
    bool m_hasHistory;
    Editing m_editing = Editing::Givens;
    Document::Gesture m_gesture = Document::Gesture::None; ///< The number being typed, or the drag.
    SharedDomain m_mapEdited;                              ///< What the last edit of the map gave.
    DisplayBar* m_bar;
    EditableBoard* m_view;
    DataRow* m_data;
    QLabel* m_key;
    Caption* m_hint;
    Caption* m_caption;
    QStackedWidget* m_footer;
};

} // namespace annealscope
