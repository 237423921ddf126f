#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QObject>

namespace annealscope {

/// The web page around the program, which is packaging/web/site/page.js. All passes between them as JSON.
class WebPage : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] static WebPage& instance();

    /// Calls the page's function of that name, and gives what it returns.
    static QJsonValue call(const char* name, const QJsonArray& arguments = {});
    /// The same for one that answers later. It never does if the user cancels, or if another is asked meanwhile.
    void ask(const char* name, std::function<void(const QJsonValue&)> then);
    void hear(const QString& event, const QJsonValue& value);

signals:
    void fileGiven(const QString& path);
    /// Several files, or a folder, have been dropped, and are in this one.
    void folderGiven(const QString& path);
    /// It has not been read.
    void fileTooLarge(const QString& name, qint64 bytes);
    void textDropped(const QString& text);
    /// From an input method. Until it is final, it takes the place of the one before.
    void composed(const QString& text, bool isFinal);
    /// The tab is hidden, and may be closed with no further word.
    void leaving();
    void leftFullScreen();

private:
    std::function<void(const QJsonValue&)> m_onAnswer;
};

} // namespace annealscope
