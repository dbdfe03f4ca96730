#include "ui/common/WrappingRow.h"

#include "ui/common/Controls.h"

#include <QWidget>

namespace chancery::ui {
namespace {

bool takesSpareWidth(const QLayoutItem* item) {
    // A widget whose own width is ignored would otherwise get none.
    const bool hasNoWidth = item->widget() && item->widget()->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
    return hasNoWidth || item->expandingDirections().testFlag(Qt::Horizontal);
}

} // namespace

WrappingRow::WrappingRow(std::initializer_list<QWidget*> widgets) {
    setContentsMargins({});
    QLayout::setSpacing(gap);
    for (QWidget* widget : widgets) {
        if (widget)
            addWidget(widget);
        else
            addStretch();
    }
}

WrappingRow::~WrappingRow() {
    qDeleteAll(m_items);
}

void WrappingRow::addStretch() {
    m_items << new QSpacerItem(0, 0, QSizePolicy::Expanding);
}

void WrappingRow::addSpacing(int pixels) {
    m_items << new QSpacerItem(pixels, 0, QSizePolicy::Fixed);
}

QLayoutItem* WrappingRow::takeAt(int index) {
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

QList<WrappingRow::Line> WrappingRow::linesFor(int width) const {
    QList<Line> lines(1);
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty() && !item->spacerItem())
            continue;

        QSize wanted = item->sizeHint();
        if (item->hasHeightForWidth() && wanted.width() > width) // A row within this one, which wraps in turn.
            wanted.setHeight(item->heightForWidth(width));
        const bool overflows = lines.last().size.width() + spacing() + wanted.width() > width;
        if (overflows && item->spacerItem())
            continue;
        if (overflows && !lines.last().items.isEmpty())
            lines.emplace_back();

        Line& line = lines.last();
        line.size.rwidth() += wanted.width() + (line.items.isEmpty() ? 0 : spacing());
        line.size.setHeight(std::max(line.size.height(), wanted.height()));
        line.items << item;
    }
    return lines;
}

int WrappingRow::heightForWidth(int width) const {
    int height = -spacing();
    for (const Line& line : linesFor(width))
        height += line.size.height() + spacing();
    return height;
}

QSize WrappingRow::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

QSize WrappingRow::sizeHint() const {
    return linesFor(QLAYOUTSIZE_MAX).first().size;
}

void WrappingRow::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    int top = area.top();
    for (const Line& line : linesFor(area.width())) {
        place(line, {area.left(), top, area.width(), line.size.height()});
        top += line.size.height() + spacing();
    }
}

void WrappingRow::place(const Line& line, const QRect& area) const {
    const auto takers = static_cast<int>(std::ranges::count_if(line.items, takesSpareWidth));
    const int share = std::max(0, area.width() - line.size.width()) / std::max(1, takers);

    int left = area.left();
    for (QLayoutItem* item : line.items) {
        const int width = std::min(area.width(), item->sizeHint().width() + (takesSpareWidth(item) ? share : 0));
        item->setGeometry({left, area.top(), width, area.height()});
        left += width + spacing();
    }
}

QWidget* wrappingRow(std::initializer_list<QWidget*> widgets) {
    return pane(new WrappingRow(widgets));
}

QWidget* evenRow(std::initializer_list<QWidget*> widgets) {
    for (QWidget* widget : widgets)
        widget->setSizePolicy(QSizePolicy::Expanding, widget->sizePolicy().verticalPolicy());
    return wrappingRow(widgets);
}

} // namespace chancery::ui
