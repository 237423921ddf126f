#include "shell/browser/web_page.h"

#include <QJsonDocument>

#include <cstdlib>
#include <memory>

// The two ways across. packaging/web/bridge.js is the other side of both.
extern "C" {
/// The result is from malloc.
char* callPage(const char* name, const char* arguments);

void hearPage(const char* event, const char* arguments)
{
    annealscope::WebPage::instance().hear(QString::fromUtf8(event), QJsonDocument::fromJson(arguments).array().at(0));
}
}

namespace annealscope {

WebPage& WebPage::instance()
{
    static WebPage page;
    return page;
}

QJsonValue WebPage::call(const char* name, const QJsonArray& arguments)
{
    const std::unique_ptr<char, decltype(&std::free)> result(
        callPage(name, QJsonDocument(arguments).toJson(QJsonDocument::Compact).constData()), &std::free);
    return QJsonDocument::fromJson(result.get()).array().at(0);
}

void WebPage::ask(const char* name, std::function<void(const QJsonValue&)> then)
{
    m_onAnswer = std::move(then);
    call(name);
}

void WebPage::hear(const QString& event, const QJsonValue& value)
{
    if (event == u"answer" && m_onAnswer)
        std::exchange(m_onAnswer, {})(value);
    else if (event == u"fileGiven")
        emit fileGiven(value.toString());
    else if (event == u"folderGiven")
        emit folderGiven(value.toString());
    else if (event == u"fileTooLarge")
        emit fileTooLarge(value[u"name"].toString(), value[u"size"].toInteger());
    else if (event == u"textDropped")
        emit textDropped(value.toString());
    else if (event == u"composed")
        emit composed(value[u"text"].toString(), value[u"isFinal"].toBool());
    else if (event == u"leaving")
        emit leaving();
    else if (event == u"leftFullScreen")
        emit leftFullScreen();
}

} // namespace annealscope
