#pragma once

#include <QStyledItemDelegate>

namespace chancery::ui {

/// Draws a bar behind a cell's text.
class ShareBarDelegate : public QStyledItemDelegate {
public:
    /// How much of the cell the bar fills, from 0 to 1.
    static constexpr int ShareRole = Qt::UserRole + 100;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace chancery::ui
