#include "annealscope/basics/vector_state.h"
#include "support/suite.h"
#include "views/kit/fills.h"
#include "views/kit/tile.h"

#include <QTest>

#include <random>

namespace annealscope {

/// Holds each quick way of drawing to what QPainter does by itself.
class PaintingTest : public QObject {
    Q_OBJECT

    static QImage painted(const std::function<void(QPainter&)>& draw)
    {
        QFETCH_GLOBAL(double, ratio);
        QImage image(QSize(200, 200) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.translate(4, 8);
        draw(painter);
        return image;
    }

    static int pixelsApart(const QImage& first, const QImage& second, int tolerance)
    {
        int count = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x)
                count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > tolerance ? 1 : 0;
        }
        return count;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<double>("ratio");
        for (const double ratio : {1.0, 1.25, 2.0})
            QTest::addRow("%g", ratio) << ratio;
    }

    void aTileIsItsRectangles()
    {
        const QRectF area(21, 13, 131, 97);
        std::mt19937 random(1);
        std::uniform_real_distribution length(0.0, 45.0);
        std::vector<std::pair<QRectF, QRgb>> patches(200);
        for (auto& [rect, colour] : patches) {
            rect = {area.left() + length(random), area.top() + length(random), length(random), length(random)};
            colour = random() | 0xFF000000U;
        }
        const QImage tiled = painted([&](QPainter& painter) {
            Tile tile(painter);
            tile.begin(area, QColor(Qt::red).rgb());
            for (const auto& [rect, colour] : patches)
                tile.fill(rect, colour);
            tile.end();
        });
        QCOMPARE(tiled, painted([&](QPainter& painter) {
                     painter.fillRect(area, Qt::red);
                     for (const auto& [rect, colour] : patches)
                         painter.fillRect(rect, QColor(colour));
                 }));
    }

    void aTintHasNoSeams()
    {
        const QRectF rect(10.3, 2.7, 150, 180.4);
        const QColor colour(0, 0, 200, 100);
        QCOMPARE(painted([&](QPainter& painter) { tint(painter, rect, colour); }),
                 painted([&](QPainter& painter) { painter.fillRect(rect, colour); }));
    }

    void aDiscIsItsEllipse()
    {
        for (const QColor& fill : {QColor(Qt::blue), QColor(Qt::yellow), QColor()}) {
            const QPen rim(Qt::black, 3);
            const QImage plain = painted([&](QPainter& painter) {
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(rim);
                painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
                painter.drawEllipse(QPointF(80, 72), 40, 40);
            });
            QCOMPARE(
                pixelsApart(painted([&](QPainter& painter) { disc(painter, {80, 72}, 40, fill, rim); }), plain, 32), 0);
        }
    }

    void aStrokeHasNoHoles()
    {
        for (int angle = 0; angle < 180; angle += 7) {
            const QLineF line = QLineF::fromPolar(80, angle).translated(95, 110);
            const QImage drawn = painted([&](QPainter& painter) {
                painter.setRenderHint(QPainter::Antialiasing);
                stroke(painter, line, Qt::black, 9);
            });
            const QImage withCore = painted([&](QPainter& painter) {
                painter.drawImage(QPoint(-4, -8), drawn);
                painter.setPen(QPen(Qt::black, 5, Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(line.pointAt(0.05), line.pointAt(0.95));
            });
            QCOMPARE(pixelsApart(drawn, withCore, 100), 0);
        }
    }

    void whatQtLeavesInTheVectorRegistersIsCleared()
    {
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__AVX__)
        if (!__builtin_cpu_supports("avx"))
            QSKIP("The processor has no AVX.");
        std::array<std::uint64_t, 4> lanes{};
        asm volatile("vcmptrueps %%ymm15, %%ymm15, %%ymm15" ::: "xmm15");
        clearVectorState();
        asm volatile("vmovups %%ymm15, %0" : "=m"(lanes));
        QCOMPARE(lanes[3], 0U);
#else
        QSKIP("Only x86-64 mixes two encodings.");
#endif
    }
};

const bool paintingIsEntered = enterSuite<PaintingTest>("painting");

} // namespace annealscope

#include "tst_painting.moc"
