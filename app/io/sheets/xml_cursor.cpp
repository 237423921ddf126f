#include "io/sheets/xml_cursor.h"

#include "io/sheets/enclosures.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {

FileError unknownName(int line, const QString& name, const QStringList& known)
{
    return errorAt(line, Tr::tr("“%1” means nothing here. Expected one of %2.").arg(excerpt(name), known.join(u", ")));
}

FileError XmlCursor::fault(const QString& cause) const
{
    return errorAt(line(), cause);
}

FileError XmlCursor::lacks(int line, const char* element, const char* child)
{
    return errorAt(line, Tr::tr("This <%1> needs a <%2>.").arg(element, child));
}

void XmlCursor::checkLength(QStringView text) const
{
    // Far more than a sheet needs. Past it, laying a text out can take minutes.
    constexpr int mostCharacters = 10'000;
    if (text.size() > mostCharacters)
        throw fault(Tr::tr("This text is longer than the limit of %1 characters.").arg(mostCharacters));
}

bool XmlCursor::advance()
{
    if (m_xml.readNext() == QXmlStreamReader::DTD)
        throw fault(Tr::tr("A DOCTYPE is not read. Remove it."));
    if (m_xml.hasError())
        throw fault(m_xml.errorString());
    return !m_xml.isEndElement() && !m_xml.isEndDocument();
}

bool XmlCursor::nextChild()
{
    while (advance()) {
        if (m_xml.isStartElement())
            return true;
        if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
            const QStringView text = m_xml.text();
            const auto* const start = std::ranges::find_if_not(text, [](QChar each) { return each.isSpace(); });
            throw errorAt(line() - static_cast<int>(std::count(start, text.end(), u'\n')),
                          Tr::tr("“%1” must stand inside <en> or <ja>.").arg(excerpt(text.trimmed())));
        }
    }
    return false;
}

void XmlCursor::children(const Readers& readers)
{
    QStringList seen;
    while (nextChild()) {
        const QString name = m_xml.name().toString();
        const auto reader = readers.find(name);
        if (reader == readers.end())
            throw unknownName(line(), name, QMap(readers).keys());
        if (!QStringList{"step", "task", "choice", "hint", "file", "data"}.contains(name)) {
            if (seen.contains(name))
                throw fault(Tr::tr("This is the second <%1> here.").arg(name));
            seen << name;
            if (!isEnclosure(name) && name != u"exercise")
                attributes({});
        }
        reader->second();
    }
}

QMap<QString, QString> XmlCursor::attributes(const QStringList& known)
{
    QMap<QString, QString> found;
    for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
        if (!known.contains(attribute.name()))
            throw fault(Tr::tr("<%1> has no attribute “%2”.").arg(m_xml.name(), excerpt(attribute.name())));
        checkLength(attribute.value());
        found.insert(attribute.name().toString(), attribute.value().toString().simplified());
    }
    return found;
}

QString XmlCursor::textOfAnyLength()
{
    QString text = m_xml.readElementText();
    if (m_xml.hasError())
        throw fault(m_xml.errorString() + u' '
                    + Tr::tr("Write < as &lt; and & as &amp;, or put the text between <![CDATA[ and ]]>."));
    return text;
}

QString XmlCursor::plainText()
{
    QString text = textOfAnyLength();
    checkLength(text);
    return text;
}

} // namespace annealscope
