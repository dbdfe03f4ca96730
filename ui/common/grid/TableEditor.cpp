#include "ui/common/grid/TableEditor.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/common/grid/ReplaceBar.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <numeric>

namespace chancery::ui {

TableEditor::TableEditor(TableModel& model, const QString& objectName, const QString& title, QWidget* parent)
    : QWidget(parent), m_model(model), m_view(new TableView(model)), m_filter(new QLineEdit), m_bar(across({m_filter})),
      m_add(makeAction(this, "addRow", Tr::tr("Add Row"), "add", QKeySequence("Ctrl+Return"))),
      m_duplicate(
          makeAction(this, "duplicateRows", Tr::tr("Duplicate Rows"), "duplicate", QKeySequence("Ctrl+Shift+D"))),
      m_up(makeAction(this, "moveRowsUp", Tr::tr("Move Rows Up"), "up", QKeySequence("Alt+Up"))),
      m_down(makeAction(this, "moveRowsDown", Tr::tr("Move Rows Down"), "down", QKeySequence("Alt+Down"))),
      m_delete(makeAction(this, "deleteRows", Tr::tr("Delete Rows"), "delete", QKeySequence("Ctrl+Del"))) {
    setObjectName(objectName + "Editor");
    m_view->setObjectName(objectName);
    m_view->setAccessibleName(title);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_filter->setObjectName(objectName + "Filter");
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setAccessibleName(Tr::tr("Filter: %1").arg(title));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_bar->setSpacing(0);
    m_bar->addSpacing(gap);
    m_replaceBar = new ReplaceBar(*m_view);
    QBoxLayout* layout = down({m_replaceBar, m_view});
    layout->insertLayout(0, m_bar);
    setLayout(layout);
    setFocusProxy(m_view);

    if (model.rowsAre() == TableModel::Rows::Free)
        createRowActions();
    m_fillDown = makeAction(this, "fillDown", Tr::tr("Fill Down"), {}, QKeySequence("Ctrl+D"));
    QAction* filter = makeAction(this, "filterRows", Tr::tr("Filter Rows"), {}, QKeySequence("Ctrl+F"));
    QAction* replace = makeAction(this, "findAndReplace", Tr::tr("Find and Replace"), {}, QKeySequence("Ctrl+H"));
    scopeTo(m_fillDown, m_view);
    scopeTo(filter, this);
    scopeTo(replace, this);

    connect(m_fillDown, &QAction::triggered, m_view, &TableView::fillDown);
    connect(filter, &QAction::triggered, this, &TableEditor::focusFilter);
    connect(replace, &QAction::triggered, m_replaceBar, &ReplaceBar::open);
    connect(m_filter, &QLineEdit::textChanged, m_view, &TableView::setFilterText);
    connect(m_filter, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_view, &QWidget::customContextMenuRequested, this, &TableEditor::showContextMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableEditor::updateActions);
    connect(m_view->model(), &QAbstractItemModel::modelReset, this, &TableEditor::updateActions);
    connect(m_view->model(), &QAbstractItemModel::rowsInserted, this, &TableEditor::updateActions);
    connect(m_view->model(), &QAbstractItemModel::rowsRemoved, this, &TableEditor::updateActions);
    updateActions();
}

void TableEditor::createRowActions() {
    for (QAction* action : {m_add, m_duplicate, m_up, m_down, m_delete})
        addRowAction(action);

    connect(m_add, &QAction::triggered, this, &TableEditor::addRow);
    connect(m_duplicate, &QAction::triggered, this, &TableEditor::duplicateRows);
    connect(m_up, &QAction::triggered, this, [this] { moveRows(-1); });
    connect(m_down, &QAction::triggered, this, [this] { moveRows(1); });
    connect(m_delete, &QAction::triggered, this, &TableEditor::deleteRows);
}

void TableEditor::showContextMenu(const QPoint& place) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addClipboardItems(*menu, m_view->clipboardCommands());
    menu->addSeparator();
    menu->addActions(m_view->actions());
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(m_view->viewport()->mapToGlobal(place));
}

void TableEditor::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

void TableEditor::showCell(int row, int column) {
    if (m_view->selectCell(row, column))
        return;

    m_filter->clear();
    m_view->selectCell(row, column);
}

void TableEditor::addRowAction(QAction* action) {
    scopeTo(action, m_view);
    if (!action->icon().isNull())
        m_bar->addWidget(toolButton(action));
}

void TableEditor::addRow() {
    m_view->setFocus();
    const int row = m_view->currentRow() < 0 ? m_model.rowCount() : m_view->currentRow() + 1;
    m_model.insertBlankRow(row);
    showCell(row, 0);
}

void TableEditor::duplicateRows() {
    const QList<int> selected = m_view->selectedRows();
    if (selected.isEmpty())
        return;
    const QList<int> all = allRows();
    const int after = selected.last() + 1;
    m_model.rearrangeRows(Tr::tr("Duplicate Rows"), all.first(after) + selected + all.sliced(after));
    m_view->selectRows(allRows().mid(after, selected.size()));
}

void TableEditor::deleteRows() {
    const QList<int> selected = m_view->selectedRows();
    if (selected.isEmpty())
        return;
    const int column = m_view->currentIndex().column();
    QList<int> kept = allRows();
    kept.removeIf([&selected](int row) { return std::binary_search(selected.begin(), selected.end(), row); });
    m_model.rearrangeRows(Tr::tr("Delete Rows"), kept);
    m_view->selectCell(std::min(selected.first(), m_model.rowCount() - 1), column);
}

void TableEditor::moveRows(int step) {
    QList<int> selected = m_view->selectedRows();
    if (selected.isEmpty() || selected.first() + step < 0 || selected.last() + step >= m_model.rowCount())
        return;
    if (step > 0)
        std::reverse(selected.begin(), selected.end());
    QList<int> order = allRows();
    for (int& row : selected) {
        order.swapItemsAt(row, row + step);
        row += step;
    }
    m_model.rearrangeRows(Tr::tr("Move Rows"), order);
    m_view->selectRows(selected);
}

void TableEditor::updateActions() {
    const bool canEdit = !m_model.isReadOnly();
    const bool hasRows = canEdit && !m_view->selectedRows().isEmpty();
    m_fillDown->setEnabled(canEdit);
    m_add->setEnabled(canEdit);
    m_duplicate->setEnabled(hasRows);
    m_delete->setEnabled(hasRows);
    m_up->setEnabled(hasRows && m_view->rows().isInModelOrder());
    m_down->setEnabled(hasRows && m_view->rows().isInModelOrder());
}

QList<int> TableEditor::allRows() const {
    QList<int> rows(m_model.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace chancery::ui
