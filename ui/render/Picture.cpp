#include "ui/render/Picture.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImage>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace chancery::render {
namespace {

constexpr int pixelsPerInch = 96;
constexpr QPainter::RenderHints smoothDrawing =
    QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform;

} // namespace

QByteArray toPng(const Picture& picture, double scale) {
    constexpr double longestSide = 8192;
    scale = std::min(scale, longestSide / std::max({picture.size.width(), picture.size.height(), 1.0}));
    QImage image((picture.size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHints(smoothDrawing);
        painter.scale(scale, scale);
        picture.paint(painter);
    }
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray toSvg(const Picture& picture) {
    QBuffer buffer;
    {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(pixelsPerInch);
        svg.setSize(picture.size.toSize());
        svg.setViewBox(QRectF({}, picture.size));
        // Older Qt writes the title unescaped and newer Qt escapes it, so it must need no escaping.
        svg.setTitle(QString(picture.title).removeIf([](QChar c) { return QStringView(u"<>&\"").contains(c); }));
        svg.setDescription("Chancery");
        QPainter painter(&svg);
        painter.setRenderHints(smoothDrawing);
        picture.paint(painter);
    }
    // XML cannot hold control characters, and Qt passes them through from a user's text.
    return QByteArray(buffer.data()).removeIf([](char c) { return c >= 0 && c < ' ' && c != '\n' && c != '\t'; });
}

void paintPages(QPagedPaintDevice& device, const PagePainter& paintPage, const std::stop_token& stop) {
    QPainter painter;
    if (!painter.begin(&device))
        return;
    painter.setRenderHints(smoothDrawing);
    const double scale = static_cast<double>(device.logicalDpiX()) / pixelsPerInch;
    const QSizeF area = QSizeF(device.width(), device.height()) / scale;
    for (int page = 0;; ++page) {
        painter.save();
        painter.scale(scale, scale);
        const bool hasMore = paintPage(painter, area, page);
        painter.restore();
        if (!hasMore || stop.stop_requested() || !device.newPage())
            return;
    }
}

QByteArray toPdf(const QString& title, const PagePainter& paintPage, QPageSize::PageSizeId paper,
                 const std::stop_token& stop) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(title);
        pdf.setCreator("Chancery");
        pdf.setPageSize(QPageSize(paper));
        pdf.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
        paintPages(pdf, paintPage, stop);
    }
    return buffer.data();
}

QPageSize::PageSizeId usualPaper() {
    const QLocale::Territory territory = QLocale().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada ? QPageSize::Letter : QPageSize::A4;
}

QFont pixelFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // Hinted widths do not scale with the painter.
    return font;
}

} // namespace chancery::render
