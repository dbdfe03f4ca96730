#include "ui/common/ShareBarDelegate.h"

#include "ui/render/Colours.h"

#include <QPainter>

namespace chancery::ui {

void ShareBarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    QRectF bar = option.rect.adjusted(0, 3, -4, -3);
    bar.setWidth(bar.width() * index.data(ShareRole).toDouble());
    QColor wash = render::Colours::of(option.palette).accent;
    wash.setAlphaF(0.26F);
    painter->fillRect(bar, wash);
}

} // namespace chancery::ui
