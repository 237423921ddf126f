#include "io/text/limits.h"
#include "io/text/messages.h"
#include "shell/browser/tab.h"
#include "shell/browser/web_page.h"

#include <QApplication>

/// It returns at once, and the browser then drives the events, so all must outlive it.
int main()
{
    using namespace annealscope;
    static int count = 1;
    static std::string name = "annealscope";
    static std::array<char*, 2> words{name.data(), nullptr};
    static QApplication application(count, words.data());
    QCoreApplication::setApplicationName(QStringLiteral("AnnealScope"));
    QLocale::setDefault(QLocale::c());
    WebPage::call("setFileLimit", {static_cast<qint64>(maxFileBytes)});
    try {
        static Tab tab{QUrl(WebPage::call("address").toString())};
    } catch (const std::exception&) {
        WebPage::call("refuseAddress", {describeFailure()});
    }
}
