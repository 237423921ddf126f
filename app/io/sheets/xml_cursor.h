#pragma once

#include "io/text/error.h"

#include <QMap>
#include <QXmlStreamReader>

#include <functional>
#include <map>

namespace annealscope {

[[nodiscard]] FileError unknownName(int line, const QString& name, const QStringList& known);

/// Steps through a sheet's XML, and refuses what is not expected there. All throw FileError, with the line.
class XmlCursor {
protected:
    using Readers = std::map<QString, std::function<void()>>;

    explicit XmlCursor(const QString& text) : m_xml(text) {}

    [[nodiscard]] const QXmlStreamReader& token() const { return m_xml; }
    [[nodiscard]] int line() const { return static_cast<int>(m_xml.lineNumber()); }
    [[nodiscard]] FileError fault(const QString& cause) const;
    [[nodiscard]] static FileError lacks(int line, const char* element, const char* child);
    void checkLength(QStringView text) const;

    /// False at the end of the element.
    bool advance();
    bool nextChild();
    /// Only the elements that make lists may stand twice.
    void children(const Readers& readers);
    QMap<QString, QString> attributes(const QStringList& known);
    /// The rest of the element, which has no other in it.
    QString textOfAnyLength();
    QString plainText();

private:
    QXmlStreamReader m_xml;
};

} // namespace annealscope
