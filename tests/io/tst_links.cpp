#include "io/experiment/experiment_file.h"
#include "io/experiment/link.h"
#include "io/flags/options.h"
#include "io/kinds/examples.h"
#include "io/text/limits.h"
#include "reading.h"
#include "support/suite.h"

namespace annealscope {

class LinksTest : public QObject {
    Q_OBJECT

    static Experiment lab()
    {
        Experiment experiment{example("multiple")};
        experiment.setup.name = "課題 #1 & <b>";
        experiment.setup.settings.seed = 7;
        experiment.viewpoint.read = 3;
        return experiment;
    }

    static QString linkOf(const Experiment& experiment) { return linkTo(QUrl("https://example.org/a b/"), experiment); }

    static QByteArray opened(const QString& link)
    {
        return experimentToJson(std::get<Experiment>(readText(link).content));
    }

    static QString packed(const QByteArray& bytes)
    {
        return "https://example.org/#experiment=" + bytes.toBase64(QByteArray::Base64UrlEncoding);
    }

private slots:
    void aLinkHoldsTheWholeExperimentHoweverItIsMailed()
    {
        const QString link = linkOf(lab());
        QVERIFY(link.startsWith("https://example.org/a%20b/#experiment=") && link.size() < 1000);
        for (const QString& mailed : {link, "  " + link + "\r\n", QString(link).insert(140, "\r\n").insert(70, "\r\n")})
            QCOMPARE(opened(mailed), experimentToJson(lab()));
    }

    void aLinkCutAnywhereIsRefusedAndNeverMisread()
    {
        const QString link = linkOf(lab());
        for (qsizetype length = link.indexOf(u'=') + 1; length < link.size(); ++length)
            COMPARE_CONTAINS(refusalOf(link.left(length)), "cut short");
        COMPARE_CONTAINS(refusalOf("https://example.org/?example=unsat"), "holds no experiment");
    }

    void aLinkHasTheLimitsOfAFile()
    {
        COMPARE_CONTAINS(refusalOf(linkOf(lab()) + QString(maxLinkLength, u'A')), "longer than the limit");
        COMPARE_CONTAINS(refusalOf(packed("\x7F\xFF\xFF\xFF" + qCompress("{}").mid(4))), "damaged");
        const QByteArray greedy = experimentToJson(lab()).replace(R"("reads": 500)", R"("reads": 99999999999)");
        COMPARE_CONTAINS(refusalOf(packed(qCompress(greedy))), "reads");

        std::mt19937 random(1);
        Experiment large = lab();
        std::vector<double> betas(100'000);
        std::ranges::generate(betas, [&] { return static_cast<double>(random()) / 1e9; });
        large.setup.settings.schedule = Schedule::fromList(betas);
        COMPARE_CONTAINS(errorOf([&] { std::ignore = linkOf(large); }), "too large for a link");
    }

    void aQueryStandsForFlagsAndNamesNoFile()
    {
        QStringList unknown;
        const QUrl link(
            "https://example.org/?example=unsat&seed=1&beta-range=1%2C2&no-fix=1&maximize=0&utm=x&gif=a.gif");
        QCOMPARE(argumentsOf(link, samplingFlags(), &unknown),
                 (QStringList{"example:unsat", "--seed=1", "--beta-range=1,2", "--no-fix"}));
        QCOMPARE(unknown, (QStringList{"utm", "gif"}));
    }
};

const bool linksIsEntered = enterSuite<LinksTest>("links");

} // namespace annealscope

#include "tst_links.moc"
