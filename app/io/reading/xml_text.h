#pragma once

#include "io/text/source.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace annealscope {

[[nodiscard]] bool isXml(QByteArrayView text);

/// Steps through the tokens of an XML text, which must outlive it.
class XmlText {
public:
    XmlText(QByteArrayView text, std::stop_token stop);

    /// False after the last. Throws FileError if the XML is broken, or if stopped.
    bool next();
    [[nodiscard]] QXmlStreamReader& token() { return m_xml; }
    [[nodiscard]] int line() const { return static_cast<int>(m_xml.lineNumber()); }
    [[nodiscard]] qsizetype bytesRead() const { return m_buffer.pos(); }

private:
    std::stop_token m_stop;
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
};

} // namespace annealscope
