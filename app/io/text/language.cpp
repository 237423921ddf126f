#include "io/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace annealscope {

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Japanese)
            return Language::Japanese;
        if (language == QLocale::English)
            break;
    }
    return Language::English;
}

void Translations::setLanguage(Language language)
{
    if (language == m_language)
        return;
    m_language = language;
    if (language == Language::English) {
        QCoreApplication::removeTranslator(&m_qt);
        QCoreApplication::removeTranslator(&m_own);
        return;
    }
    if (m_qt.load("qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/i18n/annealscope_ja.qm"))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace annealscope
