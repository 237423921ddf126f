#include "io/reading/graphs/graph_syntaxes.h"
#include "io/reading/xml_text.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

class GraphMlReader {
public:
    GraphMlReader(const Head& head, const ReadOptions& options, GraphUse use)
        : m_xml(head.text(), options.stop), m_draft(use)
    {
    }

    GraphFile read(const ReadOptions& options) &&
    {
        while (m_xml.next()) {
            const QXmlStreamReader& token = m_xml.token();
            if (token.isStartElement()) {
                open(token.name().toString());
            } else if (token.isEndElement() && token.name() == u"edge" && m_edge) {
                m_draft.addEdge(*m_edge, m_xml.line());
                m_edge.reset();
            } else if (token.isEndElement() && token.name() == u"node") {
                m_node.reset();
            }
        }
        if (!m_undeclared.empty()) {
            const auto [vertex, line] = *m_undeclared.begin();
            throw errorAt(line,
                          Tr::tr("This edge ends at \"%1\", which is no node.").arg(excerpt(m_draft.names[vertex])));
        }
        for (const auto& [vertex, label] : m_labels)
            m_draft.names[vertex] = label;
        m_draft.sortNumberedVertices();
        return std::move(m_draft).finish(options);
    }

private:
    [[nodiscard]] QString attribute(const char* name) { return m_xml.token().attributes().value(name).toString(); }

    QString required(const char* name)
    {
        QString value = attribute(name);
        if (value.isEmpty())
            throw errorAt(m_xml.line(), Tr::tr("\"%1\" is missing.").arg(name));
        if (value.contains(QChar::ReplacementCharacter))
            throw notUtf8(m_xml.line());
        return value;
    }

    QString content() { return m_xml.token().readElementText(QXmlStreamReader::IncludeChildElements).simplified(); }

    double weight()
    {
        const QString text = content();
        const std::optional<double> value = parseNumber(text);
        if (!value)
            throw errorAt(m_xml.line(), Tr::tr("\"%1\" is not a finite number.").arg(excerpt(text)));
        if (std::abs(*value) > greatestCoefficient)
            throw errorAt(m_xml.line(), Tr::tr("The coefficient %1 is past the limit of %2.")
                                            .arg(exactText(*value), exactText(greatestCoefficient)));
        return *value;
    }

    void open(const QString& element)
    {
        if (element == u"key") {
            takeKey();
        } else if (element == u"default" && m_weightKeys.contains(m_lastKey)) {
            m_defaultWeight = weight();
        } else if ((element == u"graph" && ++m_graphs > 1) || element == u"hyperedge") {
            throw errorAt(m_xml.line(),
                          Tr::tr("Of GraphML only one plain graph is read, with no nested graphs or hyperedges."));
        } else if (element == u"node") {
            m_node = m_draft.vertex(required("id"));
            m_undeclared.erase(*m_node);
        } else if (element == u"edge") {
            m_edge = {end("source"), end("target"), m_defaultWeight};
        } else if (element == u"data" && m_edge && m_weightKeys.contains(attribute("key"))) {
            m_edge->weight = weight();
        } else if (element == u"data" && m_node && m_labelKeys.contains(attribute("key"))) {
            if (const QString label = content(); !label.isEmpty())
                m_labels.try_emplace(*m_node, label);
        }
    }

    /// NetworkX declares an attribute once for each type that its values have.
    void takeKey()
    {
        m_lastKey = attribute("id");
        const QString name = attribute("attr.name").toLower();
        if (name == u"weight" && attribute("for") != u"node")
            m_weightKeys << m_lastKey;
        else if (name == u"name" || name == u"label")
            m_labelKeys << m_lastKey;
    }

    /// An edge may come before its nodes.
    int end(const char* name)
    {
        const qsizetype known = m_draft.names.size();
        const int vertex = m_draft.vertex(required(name));
        if (vertex == known)
            m_undeclared.emplace(vertex, m_xml.line());
        return vertex;
    }

    XmlText m_xml;
    GraphDraft m_draft;
    QSet<QString> m_weightKeys;
    QSet<QString> m_labelKeys;
    QString m_lastKey;
    double m_defaultWeight = 1;
    int m_graphs = 0;
    std::optional<int> m_node;
    std::optional<Graph::Edge> m_edge;
    std::map<int, int> m_undeclared; ///< For each such vertex, the line of its first edge.
    std::map<int, QString> m_labels;
};

} // namespace

GraphFile readGraphMl(const Head& head, const ReadOptions& options, GraphUse use)
{
    return GraphMlReader(head, options, use).read(options);
}

} // namespace annealscope
