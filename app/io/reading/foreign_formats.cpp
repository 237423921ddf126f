#include "io/reading/foreign_formats.h"

#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace annealscope {
namespace {

/// What a foreign file holds, which decides the advice.
enum class ForeignContent : std::uint8_t { Model, Graph, Places, Other, Sheet };

struct ForeignFormat {
    const char* name;
    ForeignContent content;
    const char* signature; ///< A pattern that starts at the start of a line.
};

/// The first that matches names the file, so the more general ones stand last.
constexpr auto foreignFormats = std::to_array<ForeignFormat>({
    {"DIMACS WCNF (MaxSAT)", ForeignContent::Model,
     R"(p\h+wcnf\h+\d|h(\h+-?[1-9]\d*){3,}\h+0\h*\n(h|\d+)(\h+-?[1-9]\d*)+\h+0\h*$)"},
    {"DIMACS \"p band\" (bandwidth colouring)", ForeignContent::Other, R"(p\h+band\h+\d)"},
    {"DIMACS \"p sp\" (shortest paths)", ForeignContent::Graph, R"(p\h+sp\h+\d+\h+\d)"},
    {R"x(DIMACS "p max", "p min", "p asn" (flows))x", ForeignContent::Graph, R"(p\h+(max|min|asn)\h+\d+\h+\d)"},
    {"PACE", ForeignContent::Graph, R"(p\h+(tw|td|tdp|ds|hs|cep|ocr|tww)\h+\d+\h+\d)"},
    {"OPB (pseudo-Boolean)", ForeignContent::Model, R"(\*\h*#variable=)"},
    {"MiniZinc", ForeignContent::Model, R"(solve\h+(satisfy|m..imize|::)|var\h+(bool|int|\S+\.\.\S+)\h*:)"},
    {"Zimpl", ForeignContent::Model, R"(subto\h+\w+\h*:)"},
    {"AMPL .nl", ForeignContent::Model, R"(\Ag\d+(\h+\d+){3,}\h+#\h*problem)"},
    {"GAMS", ForeignContent::Model, R"((?i)solve\h+\w+\h+.*using\h+\w+.*;)"},
    {"LINGO", ForeignContent::Model, R"((?i)(max|min)\h*=.*;|@(bin|gin)\h*\()"},
    {"lp_solve LP", ForeignContent::Model,
     R"((?i)(/\*.*\*/\h*)?(max|min)(imi[sz]e)?\h*:[^;:\\]*;|(int|bin)\h+[a-z_][^;=\n]*;\h*$)"},
    {"SMT-LIB", ForeignContent::Model, R"(\((set-logic|declare-fun|declare-const)\h)"},
    {"GML", ForeignContent::Graph, R"(graph\s*\[\s*[a-zA-Z#])"},
    {"Graphviz DOT", ForeignContent::Graph, R"((?i)(strict\h+)?(di)?graph(\h+("[^"\n]*"|\w+))?\s*\{)"},
    {"Pajek", ForeignContent::Graph, R"((?i)\*vertices\h+\d)"},
    {"LEDA", ForeignContent::Graph, R"(LEDA\.GRAPH)"},
    {"graph6 / sparse6", ForeignContent::Graph, R"(>>(graph|sparse)6<<)"},
    {"SteinLib STP", ForeignContent::Graph, R"(33D32945\h)"},
    {"GEXF", ForeignContent::Graph, R"(\A\s*(?=<)[\s\S]*<gexf\b)"},
    {"node-link JSON", ForeignContent::Graph, R"(\A\s*\{(?=[\s\S]*"(multigraph"|links")\s*:)(?=[\s\S]*"nodes"\s*:))"},
    {"GeoJSON", ForeignContent::Places, R"(\A\s*\{[\s\S]*"type"\s*:\s*"Feature)"},
    {"GPX", ForeignContent::Places, R"(\A\s*(?=<)[\s\S]*<gpx\b)"},
    {"KML", ForeignContent::Places, R"(\A\s*(?=<)[\s\S]*<kml\b)"},
    {"Solomon VRPTW", ForeignContent::Places, R"(CUST\h+NO\.\h+XCOORD)"},
    {"PDF", ForeignContent::Other, R"(\A%PDF-)"},
    {"RTF", ForeignContent::Other, R"(\A\{\\rtf)"},
    {"HTML", ForeignContent::Other, R"((?i)\A\s*<(!doctype\h+html|html|table)\b)"},
    {"", ForeignContent::Sheet, R"(\A\s*(<\?xml[^>]*>\s*)?(<!--[\s\S]*?-->\s*)*+<(lab|lesson)\b)"},
    {"XML", ForeignContent::Other, R"((?i)\A(?![\s\S]*<(game|opensudoku|graphml))\s*<[?!a-z])"},
});

FileError foreignFormatError(const char* name, ForeignContent content)
{
    if (content == ForeignContent::Sheet)
        return FileError(
            Tr::tr("This is a lesson or a lab sheet. Open it from a file whose name ends in .lesson or .lab."));
    const std::array advice{Tr::tr("Write the model in MathProg, or as CPLEX LP."),
                            Tr::tr("Save the graph as GraphML or as a list of edges."),
                            Tr::tr("Save the places as a table of names and coordinates."), QString()};
    const QString cause = Tr::tr("This is %1, a format that cannot be read.").arg(QLatin1String(name));
    return FileError(QString(cause + u' ' + advice.at(static_cast<std::size_t>(content))).trimmed());
}

} // namespace

void refuseForeignFormat(const Head& head)
{
    static const std::vector<QRegularExpression> signatures = [] {
        std::vector<QRegularExpression> all;
        all.reserve(foreignFormats.size());
        for (const ForeignFormat& format : foreignFormats)
            all.emplace_back(QStringLiteral("^\\h*(?:%1)").arg(format.signature), QRegularExpression::MultilineOption);
        return all;
    }();
    QString start = QString(head.start()).replace("\r\n", "\n").replace(u'\r', u'\n');
    // A header may stand below pages of comments.
    if (!head.rows().empty())
        start += u'\n' + head.rows().front().text.left(100);
    for (std::size_t row = 0; row < signatures.size(); ++row) {
        if (signatures[row].match(start).hasMatch())
            throw foreignFormatError(foreignFormats[row].name, foreignFormats[row].content);
    }
}

} // namespace annealscope
