#pragma once

#include "io/text/language.h"

#include <QTextBrowser>

namespace annealscope {

/// The pages of `docs`, which the program carries without their pictures.
class Manual : public QTextBrowser {
    Q_OBJECT

public:
    static void show(QWidget* host, Language language);
    /// At the row that has the term among its English ones, if one is given.
    static void showGlossary(QWidget* host, Language language, const QString& term = {});

private:
    [[nodiscard]] static Manual* open(QWidget* host, const QString& title, const QUrl& page);
    void follow(const QUrl& link);
    void goTo(const QUrl& page);
    void markBlock(const std::function<bool(const QTextBlock&)>& isWanted);

    QUrl m_page;
    QList<QUrl> m_before;
};

} // namespace annealscope
