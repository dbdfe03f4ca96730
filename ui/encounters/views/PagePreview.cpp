#include "ui/encounters/views/PagePreview.h"

#include "core/common/Tr.h"
#include "ui/render/Colours.h"

#include <QPainter>

namespace chancery::ui {
namespace {

constexpr int previewPixelsPerInch = 96;
constexpr double sheetMargin = 16 / 25.4 * previewPixelsPerInch;
constexpr double sheetGap = 24;

} // namespace

PagePreview::PagePreview() {
    setObjectName("handoutPreview");
    setAccessibleName(Tr::tr("Preview of the handout"));
    setZoomLimits(0.05, 4, 1.2);
}

QSizeF PagePreview::printableArea(QPageSize::PageSizeId paper) {
    return QSizeF(QPageSize::sizePixels(paper, previewPixelsPerInch)) - 2 * QSizeF(sheetMargin, sheetMargin);
}

/// Fit shows the upper part of the first sheet, which can then be read; the rest is a drag or a zoom away.
void PagePreview::setPages(const render::TablePages& pages, QPageSize::PageSizeId paper) {
    m_pages = pages;
    m_sheet = QPageSize::sizePixels(paper, previewPixelsPerInch);
    setContentRect({QPointF(), QSizeF(m_sheet.width(), 0.8 * m_sheet.width())});
    setAccessibleDescription(Tr::tr("%n page(s)", nullptr, pages.count()));
    update();
}

QRectF PagePreview::sheetAt(int page) const {
    return {QPointF(0, page * (m_sheet.height() + sheetGap)), m_sheet};
}

void PagePreview::paintContent(QPainter& painter, const QRectF& visible) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (int page = 0; page < m_pages.count(); ++page) {
        if (!sheetAt(page).intersects(visible))
            continue;
        painter.save();
        painter.setPen(QPen(render::Colours::of(palette()).rule, 0));
        painter.setBrush(Qt::white);
        painter.drawRect(sheetAt(page));
        painter.translate(sheetAt(page).topLeft() + QPointF(sheetMargin, sheetMargin));
        m_pages.paint(painter, page);
        painter.restore();
    }
}

} // namespace chancery::ui
