#pragma once

#include <QTranslator>

namespace annealscope {

enum class Language { English, Japanese }; // NOLINT(performance-enum-size): never stored in bulk

/// The first of the user's preferred languages that the program speaks.
[[nodiscard]] Language systemLanguage();

/// Installs the program's translations and Qt's own for as long as it lives. It starts in English.
class Translations {
public:
    Translations() { setLanguage(Language::English); }
    void setLanguage(Language language);
    [[nodiscard]] Language language() const { return m_language; }

private:
    Language m_language = Language::English;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace annealscope
