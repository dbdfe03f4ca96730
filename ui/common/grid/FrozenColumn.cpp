#include "ui/common/grid/FrozenColumn.h"

#include "ui/common/grid/CellDelegate.h"
#include "ui/common/grid/TableStyle.h"
#include "ui/common/grid/TableView.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace chancery::ui {

FrozenColumn::FrozenColumn(TableView& table) : QTableView(&table), m_table(table) {
    setObjectName("frozenColumn");
    hide();
    setModel(table.model());
    setItemDelegate(new CellDelegate(table.table(), this));

    styleTable(*this);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    table.viewport()->installEventFilter(this);
    viewport()->installEventFilter(this);
    connect(this, &QTableView::pressed, this, &FrozenColumn::chooseCell);
    connect(table.horizontalHeader(), &QHeaderView::sectionResized, this, &FrozenColumn::followTable);
    connect(table.horizontalScrollBar(), &QScrollBar::valueChanged, this, &FrozenColumn::followTable);
    connect(table.verticalScrollBar(), &QScrollBar::valueChanged, this, &FrozenColumn::followTable);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &FrozenColumn::followTable);
}

int FrozenColumn::coveredWidth() const {
    const int width = m_table.columnWidth(0);
    return 2 * width <= m_table.viewport()->width() ? width : 0;
}

bool FrozenColumn::eventFilter(QObject* watched, QEvent* event) {
    if (watched == viewport() && event->type() == QEvent::Wheel)
        return QCoreApplication::sendEvent(m_table.viewport(), event);
    if (watched != viewport() && event->type() == QEvent::Resize)
        followTable();
    return QTableView::eventFilter(watched, event);
}

void FrozenColumn::chooseCell(const QModelIndex& index) {
    m_table.setFocus(Qt::MouseFocusReason);
    m_table.selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_table.horizontalScrollBar()->setValue(0);
}

void FrozenColumn::followTable() {
    const int width = coveredWidth();
    if (width == 0 || m_table.horizontalScrollBar()->value() == 0) {
        hide();
        return;
    }

    const QRect heading = m_table.horizontalHeader()->geometry();
    horizontalHeader()->setFixedHeight(heading.height());
    setColumnWidth(0, width);
    setGeometry(heading.left(), heading.top(), width, heading.height() + m_table.viewport()->height());
    show();
    verticalScrollBar()->setValue(m_table.verticalScrollBar()->value());
}

} // namespace chancery::ui
