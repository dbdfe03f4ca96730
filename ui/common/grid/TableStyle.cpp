#include "ui/common/grid/TableStyle.h"

#include <QHeaderView>
#include <QTableView>

namespace chancery::ui {

void styleTable(QTableView& view) {
    view.setWordWrap(false);
    view.setTabKeyNavigation(false); // Qt's own never leaves the table.
    view.setCornerButtonEnabled(false);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 10);
    view.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view.verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    view.verticalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void styleResultTable(QTableView& view) {
    styleTable(view);
    view.setShowGrid(false);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.verticalHeader()->hide();
}

} // namespace chancery::ui
