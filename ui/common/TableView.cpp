#include "ui/common/TableView.h"

#include "core/common/Limits.h"
#include "core/common/Sheet.h"
#include "core/common/Tr.h"
#include "ui/common/CellDelegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

#include <set>

namespace chancery::ui {

class TableView::Filter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setAccepts(std::function<bool(int)> accepts) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
        beginFilterChange();
        m_accepts = std::move(accepts);
        endFilterChange(Direction::Rows);
#else
        m_accepts = std::move(accepts);
        invalidateRowsFilter();
#endif
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        return (!m_accepts || m_accepts(row)) && QSortFilterProxyModel::filterAcceptsRow(row, parent);
    }

private:
    std::function<bool(int)> m_accepts;
};

void styleTable(QTableView& view) {
    view.setWordWrap(false);
    view.setTabKeyNavigation(false); // Tab must be able to leave the table.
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

TableView::TableView(TableModel& model, QWidget* parent)
    : QTableView(parent), m_model(model), m_filter(new Filter(this)) {
    m_filter->setSourceModel(&model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setSortRole(TableModel::SortRole);
    m_filter->setSortCaseSensitivity(Qt::CaseInsensitive);
    QTableView::setModel(m_filter);
    styleTable(*this);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    auto* delegate = new CellDelegate(model, this);
    setItemDelegate(delegate);
    connect(delegate, &CellDelegate::textEntered, this, &TableView::enterText);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TableView::orderChanged);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this] {
        m_isSizedByUser |=
            !m_isSizing && QGuiApplication::mouseButtons() != Qt::NoButton && horizontalHeader()->underMouse();
    });
    connect(m_filter, &QAbstractItemModel::modelReset, this, [this] {
        m_isSizedByUser = false;
        sizeColumns();
    });
}

void TableView::setFilterText(const QString& text) {
    m_filter->setFilterFixedString(text);
    emit orderChanged();
}

void TableView::setRowFilter(std::function<bool(int)> accepts) {
    m_filter->setAccepts(std::move(accepts));
    emit orderChanged();
}

bool TableView::isInModelOrder() const {
    return horizontalHeader()->sortIndicatorSection() < 0;
}

int TableView::modelRow(int viewRow) const {
    return m_filter->mapToSource(m_filter->index(viewRow, 0)).row();
}

QList<int> TableView::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(modelRow(row));
    }
    return {rows.begin(), rows.end()};
}

int TableView::currentRow() const {
    return modelRow(currentIndex().row());
}

bool TableView::selectCell(int row, int column) {
    const QModelIndex index = m_filter->mapFromSource(m_model.index(row, std::max(0, column)));
    if (!index.isValid())
        return false;
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
    return true;
}

void TableView::selectRows(const QList<int>& rows) {
    if (rows.isEmpty() || !selectCell(rows.first(), currentIndex().column()))
        return;
    QItemSelection selection;
    for (const int row : rows) {
        const QModelIndex index = m_filter->mapFromSource(m_model.index(row, 0));
        selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TableView::copy() const {
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.insert(index.row());
        columns.insert(index.column());
    }
    CsvRows block;
    for (const int row : rows) {
        QStringList& cells = block.emplace_back();
        for (const int column : columns)
            cells << guardFormula(m_model.cell(modelRow(row), column));
    }
    if (!block.isEmpty())
        QGuiApplication::clipboard()->setText(writeCsv(block, u'\t', "\n").chopped(1));
}

void TableView::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    const Result<CsvRows> parsed = parseCsv(text, u'\t');
    CsvRows block = parsed ? *parsed : CsvRows();
    if (!parsed) { // A stray quote: this is plain text and no spreadsheet's.
        for (const QString& line : splitLines(text).mid(0, limits::sheetRows))
            block << line.split(u'\t');
    }
    if (block.isEmpty() || m_model.isReadOnly())
        return;
    if (block.size() == 1 && block.first().size() == 1 && selectionModel()->hasSelection())
        return fillSelection(Tr::tr("Paste"), cleanCell(block.first().first()));

    int top = m_filter->rowCount();
    int left = selectionModel()->hasSelection() ? m_model.columnCount() : 0;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        top = std::min(top, range.top());
        left = std::min(left, range.left());
    }
    QList<CellEdit> edits;
    for (int i = 0; i < block.size(); ++i) {
        const int beyond = top + i - m_filter->rowCount();
        const int row = beyond < 0 ? modelRow(top + i) : m_model.rowCount() + beyond;
        for (int j = 0; j < block.at(i).size() && left + j < m_model.columnCount(); ++j)
            edits.append({row, left + j, cleanCell(block.at(i).at(j))});
    }
    m_model.editCells(Tr::tr("Paste"), edits);
}

void TableView::clearCells(const QString& label) {
    fillSelection(label, {});
}

void TableView::fillSelection(const QString& label, const QString& text, int onlyColumn) {
    QList<CellEdit> edits;
    for (const QModelIndex& index : selectedIndexes()) {
        if (onlyColumn < 0 || index.column() == onlyColumn)
            edits.append({modelRow(index.row()), index.column(), text});
    }
    if (!m_model.isReadOnly())
        m_model.editCells(label, edits);
}

void TableView::enterText(const QModelIndex& index, const QString& text) {
    const QString label = m_model.editLabel(index.column());
    if (index == currentIndex() && selectionModel()->isSelected(index))
        fillSelection(label, text, index.column());
    else
        m_model.editCells(label, {{modelRow(index.row()), index.column(), text}});
}

void TableView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Cut)) {
        copy();
        clearCells(Tr::tr("Cut"));
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        clearCells(Tr::tr("Clear Cells"));
    } else if (isEnter && state() != EditingState && currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row())
        emit currentRowChanged(currentRow());
}

void TableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    if (!editor->isHidden()) // An edit that merges two rows has taken the editor away with its row.
        QTableView::closeEditor(editor, hint);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (!m_isSizedByUser)
        sizeColumns();
}

void TableView::sizeColumns() {
    const QScopedValueRollback sizing(m_isSizing, true);
    const int character = fontMetrics().horizontalAdvance(u'0');
    int left = viewport()->width();
    QList<int> sharing;
    for (int i = 0; i < m_model.columnCount(); ++i) {
        const TableColumn& column = m_model.column(i);
        if (column.width == 0) {
            sharing << i;
            continue;
        }
        setColumnWidth(i, std::max(column.width * character, fontMetrics().horizontalAdvance(column.title)) +
                              2 * character);
        left -= columnWidth(i);
    }
    for (const int i : std::as_const(sharing))
        setColumnWidth(i, std::max(16 * character, left / static_cast<int>(sharing.size())));
}

} // namespace chancery::ui
