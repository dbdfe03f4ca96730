#pragma once

#include <QByteArray>
#include <QFont>
#include <QPageSize>
#include <QSizeF>

#include <functional>
#include <stop_token>

class QPagedPaintDevice;
class QPainter;

namespace chancery::render {

/// Something to draw, in pixels at 96 to the inch with the origin at its top left. One painter serves every medium.
struct Picture {
    QSizeF size;
    std::function<void(QPainter&)> paint;
    QString title;
};

/// `scale` is lowered where the image would be too large to open.
QByteArray toPng(const Picture& picture, double scale = 2);
QByteArray toSvg(const Picture& picture);

/// Draws one page into `area`, in the pixels of a `Picture`, and returns whether another page follows.
using PagePainter = std::function<bool(QPainter& painter, const QSizeF& area, int page)>;

/// For a printer or a PDF.
void paintPages(QPagedPaintDevice& device, const PagePainter& paintPage, const std::stop_token& stop = {});
/// After a stop it lacks pages.
QByteArray toPdf(const QString& title, const PagePainter& paintPage, QPageSize::PageSizeId paper = QPageSize::A4,
                 const std::stop_token& stop = {});
/// Letter where people use it, else A4.
QPageSize::PageSizeId usualPaper();

/// Sized in pixels, because images, SVG and PDF disagree about points.
QFont pixelFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace chancery::render
