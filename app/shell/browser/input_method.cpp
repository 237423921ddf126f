#include "shell/browser/input_method.h"

#include "shell/browser/web_page.h"
#include "views/kit/number_field.h"

#include <QApplication>
#include <QInputMethodEvent>
#include <QJsonObject>
#include <QTextCharFormat>

namespace annealscope {

void lendInputMethod(QObject* owner)
{
    QObject::connect(qApp, &QApplication::focusChanged, owner, [](QWidget*, QWidget* field) {
        const bool takesText = field && field->testAttribute(Qt::WA_InputMethodEnabled)
                               && !qobject_cast<NumberField*>(field)
                               && (field->inherits("QLineEdit") || field->inherits("QPlainTextEdit"));
        if (!takesText) {
            WebPage::call("takeTextAt", {QJsonValue()});
            return;
        }
        const QPoint corner = field->mapToGlobal(field->rect().bottomLeft());
        WebPage::call("takeTextAt", {QJsonObject{{"x", corner.x()}, {"y", corner.y()}}});
    });
    QObject::connect(&WebPage::instance(), &WebPage::composed, owner, [](const QString& text, bool isFinal) {
        QTextCharFormat unsettled;
        unsettled.setFontUnderline(true);
        const auto length = static_cast<int>(text.size());
        QInputMethodEvent composing(
            text, {{QInputMethodEvent::TextFormat, 0, length, unsettled}, {QInputMethodEvent::Cursor, length, 1}});
        QInputMethodEvent final;
        final.setCommitString(text);
        if (QWidget* field = QApplication::focusWidget())
            QCoreApplication::sendEvent(field, isFinal ? &final : &composing);
    });
}

} // namespace annealscope
