#include "ui/shell/TabOrder.h"

#include <QApplication>
#include <QLayout>
#include <QMainWindow>
#include <QScrollArea>

namespace chancery::ui {
namespace {

void collectWidgets(const QLayout& layout, QWidgetList& widgets) {
    for (int i = 0; i < layout.count(); ++i) {
        if (QWidget* widget = layout.itemAt(i)->widget())
            widgets << widget;
        else if (const QLayout* inner = layout.itemAt(i)->layout())
            collectWidgets(*inner, widgets);
    }
}

QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList children;
    if (parent.layout() && !qobject_cast<const QMainWindow*>(&parent)) {
        collectWidgets(*parent.layout(), children);
        return children;
    }
    children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return children;
}

void collectTabStops(const QWidget& parent, QWidgetList& stops) {
    for (QWidget* child : childrenInOrder(parent)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) && !child->focusProxy() && !qobject_cast<QScrollArea*>(child))
            stops << child;
        else
            collectTabStops(*child, stops);
    }
}

} // namespace

bool focusInLayoutOrder(QWidget& window, bool forwards) {
    QWidgetList stops;
    collectTabStops(window, stops);
    const qsizetype current = stops.indexOf(QApplication::focusWidget());
    if (current < 0)
        return false;
    const qsizetype next = (current + (forwards ? 1 : stops.size() - 1)) % stops.size();
    stops[next]->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void focusVisiblePart(QWidget& page) {
    page.setFocus();
    if (page.window()->focusWidget() && page.window()->focusWidget()->isVisibleTo(page.window()))
        return;

    QWidgetList stops;
    collectTabStops(page, stops);
    if (!stops.isEmpty())
        stops.first()->setFocus();
}

} // namespace chancery::ui
