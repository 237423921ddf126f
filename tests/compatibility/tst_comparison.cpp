#include "comparison.h"
#include "support/suite.h"

namespace annealscope::compatibility {

/// A comparison that let everything through would leave the transcripts passing for ever.
class ComparisonTest : public QObject {
    Q_OBJECT

    static QStringList lines(const char* text) { return QString::fromUtf8(text).split(u'\n'); }
    static bool keeps(const char* recorded, const char* actual)
    {
        return outputFault(lines(recorded), lines(actual)).isEmpty();
    }

private slots:
    void json()
    {
        const char* recorded = R"({"a":[1,0.1],"b":null,"seconds":2})";
        QVERIFY(keeps(recorded, R"({"new":0,"a":[1,0.10000000000000002],"b":null,"seconds":3})"));
        for (const char* broken : {R"({"a":[1,0.1000000001],"b":null,"seconds":2})",
                                   R"({"a":[1,0.1,2],"b":null,"seconds":2})", R"({"a":["1",0.1],"b":null,"seconds":2})",
                                   R"({"a":[1,0.1],"seconds":2})", R"({"a":[1,0.1],"b":null})", ""})
            QVERIFY2(!keeps(recorded, broken), broken);
    }

    void csv()
    {
        const char* recorded = "a,seconds\n0.1,2";
        QVERIFY(keeps(recorded, "a,seconds,new\n0.10000000000000002,3,4"));
        for (const char* broken : {"new,a,seconds\n4,0.1,2", "b,seconds\n0.1,2", "a,seconds\n0.2,2", "a,seconds\n0.1,",
                                   "a\n0.1", "a,seconds", "a,seconds\n0.1,2,4"})
            QVERIFY2(!keeps(recorded, broken), broken);
    }

    void text()
    {
        const char* recorded = "a: 0.0\nb: 1000000000000000";
        QVERIFY(keeps(recorded, "a: 0.0\nnew: 1\nb: 1000000000000000"));
        for (const char* broken :
             {"b: 1000000000000000\na: 0.0", "a: 0\nb: 1000000000000000", "a: 0.0\nb: 1000000000000001", "a: 0.0"})
            QVERIFY2(!keeps(recorded, broken), broken);
    }

    void exports()
    {
        const QStringList recorded = lines("# offset : 1\n0 1 2");
        QVERIFY(exportFault(recorded, lines("# new\n# offset : 1\n0 1 2")).isEmpty());
        for (const char* broken : {"# offset : 1\n0 1 2\n1 1 3", "# offset : 1\n0 1 3", "0 1 2"})
            QVERIFY2(!exportFault(recorded, lines(broken)).isEmpty(), broken);
    }
};

const bool comparisonEntered = enterSuite<ComparisonTest>("comparison");

} // namespace annealscope::compatibility

#include "tst_comparison.moc"
