#include "io/reading/xml_text.h"

#include "io/text/limits.h"
#include "io/text/tr.h"

namespace annealscope {

bool isXml(QByteArrayView text)
{
    return text.first(std::min<qsizetype>(text.size(), 1000)).trimmed().startsWith('<');
}

XmlText::XmlText(QByteArrayView text, std::stop_token stop) : m_stop(std::move(stop))
{
    // The parser takes a whole tag or text in one step, however long it is.
    for (qsizetype start = 0; start + maxLineBytes < text.size(); start += maxLineBytes) {
        if (!text.sliced(start, maxLineBytes).contains('<'))
            throw endlessText(static_cast<int>(text.first(start).count('\n')) + 1);
    }
    // The text is decoded already, whatever its declaration says.
    const qsizetype declaration = text.trimmed().startsWith("<?xml") ? text.indexOf("?>") : -1;
    const qsizetype root = declaration < 0 ? 0 : declaration + 2;
    m_buffer.setData(QByteArray::fromRawData(text.data() + root, text.size() - root));
    m_buffer.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_buffer);
}

bool XmlText::next()
{
    throwIfStopped(m_stop);
    const bool hasMore = !m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::Invalid;
    if (m_xml.hasError())
        throw errorAt(line(), m_xml.columnNumber() + 1, Tr::tr("The XML is broken: %1").arg(m_xml.errorString()));
    return hasMore;
}

} // namespace annealscope
