#include "window/text_audit.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSet>

#include <algorithm>
#include <vector>

namespace annealscope {
namespace {

/// As a share of the window's type.
constexpr double floorOfText = 0.82;
/// In pixels. A picture can be zoomed, so its own text may be smaller.
constexpr double floorInPictures = 7;
constexpr double leeway = 1.5;

struct Text {
    QString words;
    QRectF ink;
    QRectF clip;
    double pixels = 0;
    bool isUnderPlate = false; ///< Something opaque has been put over it on purpose.
};

class Recorder : public QPaintDevice, public QPaintEngine {
public:
    explicit Recorder(const QWidget& like) : QPaintEngine(AllFeatures), m_like(like) {}

    std::vector<Text> texts;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<Recorder*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    void drawImage(const QRectF& /*target*/, const QImage& /*image*/, const QRectF& /*source*/,
                   Qt::ImageConversionFlags /*flags*/) override
    {
    }
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPath(const QPainterPath& path) override
    {
        if (texts.empty() || !painter()->brush().isOpaque())
            return;
        const QRectF plate = painter()->deviceTransform().mapRect(path.boundingRect());
        for (Text& text : texts)
            text.isUnderPlate = text.isUnderPlate || plate.intersects(text.ink);
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        const QString words = item.text().remove(u'\u2060').replace(QChar::Nbsp, u' ');
        if (words.trimmed().isEmpty())
            return;
        const QTransform toDevice = painter()->deviceTransform();
        const QFontMetricsF metrics(item.font());
        const QRectF glyphs = metrics.tightBoundingRect(words);
        qsizetype end = words.size();
        while (words[end - 1].isSpace())
            --end;
        const double width = item.width() - metrics.horizontalAdvance(words.sliced(end));
        texts.push_back({words,
                         toDevice.mapRect(QRectF(start + QPointF(0, glyphs.top()), QSizeF(width, glyphs.height()))),
                         painter()->hasClipping() ? toDevice.mapRect(painter()->clipBoundingRect()) : QRectF(),
                         static_cast<double>(QFontInfo(item.font()).pixelSize())});
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth: return m_like.width();
        case PdmHeight: return m_like.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return m_like.logicalDpiY();
        }
    }

private:
    const QWidget& m_like;
};

/// True if an ellipsis in the words is none that the program's own texts have, as "Sampling…" has, or a sum.
bool isElided(const QString& words)
{
    static const QRegularExpression ending(QStringLiteral("[^\\s>…]{1,4}…"));
    static const QSet<QString> own = [] {
        QFile catalogue(QStringLiteral(ANNEALSCOPE_SOURCE_DIR "/translations/annealscope_ja.ts"));
        QSet<QString> endings;
        for (const auto& match : ending.globalMatch(
                 catalogue.open(QIODevice::ReadOnly) ? QString::fromUtf8(catalogue.readAll()) : QString()))
            endings << match.captured()
                    << match.captured().section(QRegularExpression("[ぁ-ん]"), -1); // a run ends with its script
        return endings;
    }();
    for (const auto& match : ending.globalMatch(words)) {
        if (!own.contains(match.captured()))
            return true;
    }
    return words.size() > 1 && words.front() == u'…' && !words[1].isSpace();
}

/// The part of the widget, in its own pixels, that can be brought into view.
QRectF reachableIn(const QWidget& widget, const QWidget*& scroller)
{
    constexpr double far = 1e7;
    QRectF reach(-far, -far, 2 * far, 2 * far);
    Qt::Orientations scrolls;
    for (const QWidget* outer = &widget; outer; outer = outer->isWindow() ? nullptr : outer->parentWidget()) {
        if (const auto* area = qobject_cast<const QAbstractScrollArea*>(outer->parentWidget());
            area && area->viewport() == outer) {
            scrolls.setFlag(Qt::Horizontal,
                            scrolls.testFlag(Qt::Horizontal) || area->horizontalScrollBar()->isVisible());
            scrolls.setFlag(Qt::Vertical, scrolls.testFlag(Qt::Vertical) || area->verticalScrollBar()->isVisible());
            scroller = scroller ? scroller : area;
        }
        if (outer->parentWidget() && outer->parentWidget()->inherits("QHeaderView"))
            scrolls |= Qt::Horizontal; // it moves with its table
        if (outer->parentWidget() && outer->parentWidget()->inherits("QPlainTextEdit"))
            scrolls |= Qt::Vertical; // as a margin does with its text
        QRectF bounds(-widget.mapTo(outer, QPoint()), outer->size());
        if (scrolls.testFlag(Qt::Horizontal))
            bounds.adjust(-far, 0, far, 0);
        if (scrolls.testFlag(Qt::Vertical))
            bounds.adjust(0, -far, 0, far);
        reach &= bounds;
    }
    return reach;
}

QString placeOfWidget(const QWidget* widget)
{
    QString name = QLatin1String(widget->metaObject()->className());
    while (widget->objectName().isEmpty() && !widget->inherits("annealscope::CentralWidget")
           && widget->parentWidget()) {
        widget = widget->parentWidget();
        if (QByteArrayView(widget->metaObject()->className()).startsWith("annealscope"))
            return QString(name + " in " + widget->metaObject()->className()).remove(QStringLiteral("annealscope::"));
    }
    return QString(name + u' ' + widget->objectName()).remove(QStringLiteral("annealscope::"));
}

struct Placed {
    Text text;
    const QWidget* widget;
    const QWidget* scroller;
};

} // namespace

QStringList textsDrawnBy(QWidget& widget)
{
    Recorder recorder(widget);
    widget.render(static_cast<QPaintDevice*>(&recorder), {}, {}, {});
    QStringList texts;
    std::ranges::transform(recorder.texts, std::back_inserter(texts), &Text::words);
    return texts;
}

QStringList faultsOfText(QWidget& window)
{
    QStringList faults;
    std::vector<Placed> all;
    const double usual = QFontInfo(QApplication::font()).pixelSize();
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || widget->layout())
            continue;
        const auto note = [&](const char* fault, const QString& words) {
            faults << QStringLiteral("%1: “%2” in %3").arg(QLatin1String(fault), words.left(40), placeOfWidget(widget));
        };
        // A line that lies wholly outside a label is never drawn.
        if (const auto* label = qobject_cast<QLabel*>(widget);
            label && label->wordWrap() && !label->text().isEmpty()
            && label->heightForWidth(label->width()) > label->height() + 3)
            note("too low", label->text());
        Recorder recorder(*widget);
        widget->render(static_cast<QPaintDevice*>(&recorder), {}, {}, {});
        const QWidget* scroller = nullptr;
        const QRectF reach = reachableIn(*widget, scroller).adjusted(-leeway, -leeway, leeway, leeway);
        const bool isOfScroller = widget->parentWidget()->inherits("QAbstractScrollArea");
        const bool isPicture = widget->inherits("annealscope::ZoomView") || widget->inherits("annealscope::LayerStrip");
        const bool hasIndices =
            widget->parentWidget()->inherits("QTextEdit") || widget->property("text").toString().contains(u"<su");
        for (Text& text : recorder.texts) {
            const QRectF clip = text.clip.adjusted(-leeway, -leeway, leeway, leeway);
            if (isElided(text.words))
                note("elided", text.words);
            if (!reach.contains(text.ink) || (!text.clip.isNull() && !isOfScroller && !clip.contains(text.ink)))
                note("clipped", text.words);
            if (text.pixels < (isPicture ? floorInPictures : (hasIndices ? 0.62 : 1) * floorOfText * usual))
                note("too small", text.words);
            text.ink.translate(widget->mapTo(&window, QPoint()));
            if (!text.isUnderPlate
                && (!isOfScroller || QRectF(widget->mapTo(&window, QPoint()), widget->size()).contains(text.ink)))
                all.push_back({std::move(text), widget, scroller});
        }
    }
    for (auto first = all.begin(); first != all.end(); ++first) {
        for (auto second = all.begin(); second != first; ++second) {
            const QRectF shared = first->text.ink & second->text.ink;
            if (shared.width() > leeway && shared.height() > leeway && first->scroller == second->scroller
                && (first->text.words != second->text.words || shared.width() < first->text.ink.width() - 3))
                faults << QStringLiteral("overlapped: “%1” and “%2” in %3")
                              .arg(first->text.words.left(30), second->text.words.left(30),
                                   placeOfWidget(first->widget));
        }
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace annealscope
