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
    m_language = language;
    const bool isJapanese = language == Language::Japanese;
#ifdef QT_STATIC
    const QString qtTranslations = QStringLiteral(":/bundle");
#else
    const QString qtTranslations = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
#endif
    QCoreApplication::removeTranslator(&m_qt);
    QCoreApplication::removeTranslator(&m_own);
    if (isJapanese && m_qt.load("qtbase_ja", qtTranslations))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(isJapanese ? ":/i18n/annealscope_ja.qm" : ":/i18n/annealscope_en.qm"))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace annealscope
