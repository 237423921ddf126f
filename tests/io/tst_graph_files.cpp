#include "annealscope/kinds/colouring/colouring_domain.h"
#include "annealscope/kinds/maxcut/maxcut_domain.h"
#include "reading.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace annealscope;

class GraphFilesTest : public QObject {
    Q_OBJECT

    /// The names of the vertices, or their count, and then each edge.
    static QString outlineOf(const SharedDomain& instance)
    {
        const SharedDomain& domain = instance;
        const Graph& graph = domain->statement.kind == "maxcut" ? as<MaxCutDomain>(*domain).graph()
                                                                : as<ColouringDomain>(*domain).graph();
        QStringList names;
        for (const std::string& name : graph.names)
            names << QString::fromStdString(name);
        QString text = names.isEmpty() ? QString::number(graph.vertices) : names.join(u'/');
        for (const auto& [first, second, weight] : graph.edges)
            text += QStringLiteral(" %1-%2").arg(first + 1).arg(second + 1)
                    + (weight == 1 ? QString() : u':' + QString::number(weight));
        return text;
    }

    static QString graphMl(const QString& keys, const QString& graph)
    {
        return "<?xml version='1.0'?>\n<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>" + keys
               + "\n<graph edgedefault='undirected'>\n" + graph + "</graph></graphml>";
    }

private slots:
    void readsEachForm_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char* name, const QString& text, const char* outline) {
            QTest::newRow(name) << text << outline;
        };
        row("numbers", "2 3\n1 2\n3 1\n3 4\n", "4 2-3 1-2 3-1 3-4");
        row("from 0, with gaps", "# a path\n0\t10\n10\t2\n", "0/2/10 1-3 3-2");
        row("counted", "4 2\n1 2\n2 3\n", "4 1-2 2-3");
        row("counted, from 0", "3 2\n0 1\n1 2\n", "0/1/2 1-2 2-3");
        row("letters", "u v\nc u\nv c\n", "u/v/c 1-2 3-1 2-3");
        row("names", "Who knows whom\nsource,target\nAnn Lee,Bob\nBob,\"Cho, Jr\"\n", "Ann Lee/Bob/Cho, Jr 1-2 2-3");
        row("a heading above numbers", "left;right\n1;2\n2;3\n", "3 1-2 2-3");
        row("both ways, and a loop", "a b\nb a\nb b\nb d\nd b\n", "a/b/d 1-2 2-3");
        row("weights", "a b 2.5\nb c -1\n", "a/b/c 1-2:2.5 2-3:-1");
        row("Gephi", "Weight,Type,Source,Target\n2,Undirected,a,b\n1,Undirected,b,c\n", "a/b/c 1-2:2 2-3");
        row("NetworkX", "0 1 {}\n1 2 {'colour': 'red', 'weight': 3}\n", "0/1/2 1-2 2-3:3");
        row("tuples", "[('a', 'b'), ('b', 'c')]", "a/b/c 1-2 2-3");
        row("DIMACS", "p edge 3 2\ne 1 2\ne 2 3\n", "3 1-2 2-3");
        row("GraphML", graphMl({}, "<edge source='b' target='a'/><node id='a'/><node id='b'/><node id='alone'/>"),
            "b/a/alone 1-2");
        row("GraphML with data",
            graphMl("<key id='w' for='edge' attr.name='weight'><default>4</default></key><key id='n' for='node' "
                    "attr.name='name'/>",
                    "<node id='n0'><data key='n'>A &amp; B</data></node><node id='n1'/><node id='n2'/>"
                    "<edge source='n0' target='n1'><data key='w'>2.5</data></edge><edge source='n1' target='n2'/>"),
            "A & B/n1/n2 1-2:2.5 2-3:4");
    }

    void readsEachForm()
    {
        QFETCH(QString, text);
        QFETCH(QString, outline);
        for (const char* format : {"maxcut", "colouring"}) {
            const ReadOptions options = readingAs(format);
            QCOMPARE(refusalOf(text, options), "");
            const SharedDomain read = modelOf(text, options);
            for (const SharedDomain& instance : {read, reopened(read), SharedDomain(modelOf(shown(read), options))})
                QCOMPARE(outlineOf(instance), outline);
            outline.remove(QRegularExpression(":\\S+"));
        }
    }

    void repeatedEdgesOfACutAddUp()
    {
        const Input input = readText("a b 2\na b 3\nb d 1\n", readingAs("maxcut"));
        QCOMPARE(outlineOf(std::get<1>(input.content)), "a/b/d 1-2:5 2-3");
        COMPARE_CONTAINS(input.notes.join(u' '), "added up");
    }

    void aLargeCutIsAPlainQubo()
    {
        QString path;
        for (int vertex = 0; vertex < MaxCutDomain::mostVertices; ++vertex)
            path += QStringLiteral("v%1 v%2\n").arg(vertex).arg(vertex + 1);
        const LabelledQubo model = labelledOf(modelOf(path, readingAs("maxcut")));
        QCOMPARE(model.labels.back(), "\"v2000\"");
        QCOMPARE((QList{model.model.linear(1), model.model.quadratic(1, 2)}), (QList{-2.0, 2.0}));
        QCOMPARE(model.sense, Sense::Maximize);
    }

    void asksWhatTheGraphIsFor()
    {
        QCOMPARE(choicesFor(graphMl({}, "<node id='a'/>")), "maxcut colouring");
        QCOMPARE(choicesFor("Ann Bob\nBob Cho\nCho Ann\n"), "maxcut colouring");
        QCOMPARE(choicesFor("source,target,weight\na,b,2\na,c,1\nb,c,4\n"), "coo maxcut colouring");
    }

    void aFaultyFirstEdgeIsNotPassedOver()
    {
        const QString text = "source,target,weight\n%1\nb,c,1.5\nc,a,3\nc,d,1\n";
        for (const char* faulty : {"a,b,", "a,b,about 2"})
            COMPARE_CONTAINS(refusalOf(text.arg(faulty), readingAs("coo")), "Line 2");
        QCOMPARE(refusalOf(text.arg("name,name,km"), readingAs("coo")), "");
    }

    void refusesWithPlaceAndCause()
    {
        const auto refusal = [](const QString& text) { return refusalOf(text, readingAs("colouring")); };
        COMPARE_CONTAINS(refusal("1 2\n2\n3 4\n1 4\n"), "Line 2: Expected \"vertex vertex\"");
        COMPARE_CONTAINS(refusal("1 2\n2 3.5\n3 4\n"), "Line 2, column 3: The index \"3.5\"");
        COMPARE_CONTAINS(refusal("l 2\n2 3\n3 4\n"), "Line 1, column 1: The index \"l\"");
        COMPARE_CONTAINS(refusal("a b\nb d e f\nd a\n"), "Line 2: Expected \"vertex vertex\"");
        COMPARE_CONTAINS(refusal("4 6\n1 2\n2 3\n3 4\n"), "Line 1: The header promises 6 edges, but the file has 3");
        COMPARE_CONTAINS(refusal(graphMl({}, "<node id='a'/>\n<edge source='a' target='b'/>")),
                         "Line 5: This edge ends at \"b\"");
        COMPARE_CONTAINS(refusal(graphMl({}, "<hyperedge/>")), "Line 4: Of GraphML only one plain graph");
        COMPARE_CONTAINS(refusal(graphMl({}, "<node id='a'/>").chopped(10)), "The XML is broken");
    }
};

const bool graphFilesIsEntered = enterSuite<GraphFilesTest>("graph_files");

#include "tst_graph_files.moc"
