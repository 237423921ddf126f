#pragma once

#include "shell/files/files.h"

namespace annealscope {

/// One view with a few controls and no menus, for an article or a slide.
class FigureWidget : public QWidget {
    Q_OBJECT

public:
    struct View {
        QString name; ///< As --figure takes it.
        QString title;
        Page page;
        /// Null for the whole of that page.
        std::function<QWidget*(Workspace&)> make{};
    };

    [[nodiscard]] static std::vector<View> views();
    [[nodiscard]] static QStringList viewNames();

    /// Its controls are the parts that `controls` shows.
    FigureWidget(Session& session, Files& files, const QString& name, const Shared<Navigation>& controls);
};

} // namespace annealscope
