#pragma once

#include "ui/common/Canvas.h"
#include "ui/render/encounters/TablePages.h"

namespace chancery::ui {

/// Sheets of paper, one under the other.
class PagePreview : public Canvas {
    Q_OBJECT

public:
    PagePreview();

    /// What the margins leave of a sheet, in the pixels of a `Picture`.
    static QSizeF printableArea(QPageSize::PageSizeId paper);
    void setPages(const render::TablePages& pages, QPageSize::PageSizeId paper);

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;

private:
    QRectF sheetAt(int page) const;

    render::TablePages m_pages;
    QSizeF m_sheet;
};

} // namespace chancery::ui
