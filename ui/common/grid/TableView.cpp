#include "ui/common/grid/TableView.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Csv.h"
#include "ui/common/Controls.h"
#include "ui/common/grid/CellDelegate.h"
#include "ui/common/grid/FrozenColumn.h"
#include "ui/common/grid/TableStyle.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <set>

namespace chancery::ui {
namespace {

/// Windows reports AltGr as Ctrl with Alt.
bool typesText(const QKeyEvent& key) {
    const bool isCommand = key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
    return !key.text().isEmpty() && key.text().front().category() != QChar::Other_Control && !isCommand;
}

sheets::CsvRows blockOnClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    if (const Result<sheets::CsvRows> parsed = sheets::parseCsv(text, u'\t'))
        return *parsed;

    // A stray quote: this is plain text and no spreadsheet's.
    sheets::CsvRows block;
    for (const QString& line : splitLines(text).mid(0, limits::sheetRows))
        block << line.split(u'\t');
    return block;
}

} // namespace

TableView::TableView(TableModel& model, QWidget* parent)
    : QTableView(parent), m_model(model), m_rows(new GridRows(model, this)) {
    QTableView::setModel(m_rows);
    styleTable(*this);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    auto* delegate = new CellDelegate(model, this);
    setItemDelegate(delegate);
    connect(delegate, &CellDelegate::fieldOpened, this, &TableView::adoptField);
    connect(delegate, &CellDelegate::textEntered, this, &TableView::noteEntry);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &TableView::noteResizeByUser);
    connect(m_rows, &GridRows::modelAboutToBeReset, this, &TableView::noteCursor);
    connect(m_rows, &GridRows::modelReset, this, &TableView::restoreCursor);
    connect(m_rows, &GridRows::rowsInserted, this, &TableView::announceCurrentRow);
    connect(m_rows, &GridRows::rowsRemoved, this, &TableView::announceCurrentRow);
    putCursorAt(0, 0);
}

void TableView::setFilterText(const QString& text) {
    commitCell();
    m_rows->setFilter(text);
}

void TableView::freezeFirstColumn() {
    m_frozen = new FrozenColumn(*this);
}

void TableView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    QTableView::scrollTo(index, hint);
    if (!m_frozen || index.column() <= 0)
        return;

    const int hidden = m_frozen->coveredWidth() - columnViewportPosition(index.column());
    if (hidden > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - hidden);
}

QList<int> TableView::selectedRows() const {
    std::set<int> selected;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && !m_rows->isBlankRow(row); ++row)
            selected.insert(m_rows->sourceRow(row));
    }
    return {selected.begin(), selected.end()};
}

int TableView::currentRow() const {
    const int row = currentIndex().row();
    return m_rows->isBlankRow(row) ? -1 : m_rows->sourceRow(row);
}

bool TableView::selectCell(int row, int column) {
    const int shownRow = m_rows->rowOf(row);
    if (shownRow >= 0)
        putCursorAt(shownRow, column);
    return shownRow >= 0;
}

void TableView::selectRows(const QList<int>& modelRows) {
    if (modelRows.isEmpty() || !selectCell(modelRows.first(), currentIndex().column()))
        return;

    const std::set<int> wanted(modelRows.begin(), modelRows.end());
    QItemSelection selection;
    for (int row = 0; row < m_rows->filledRowCount(); ++row) {
        if (wanted.contains(m_rows->sourceRow(row)))
            selection.select(m_rows->index(row, 0), m_rows->index(row, 0));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TableView::adoptField(CellField* field) {
    m_field = field;
    connect(field, &CellField::finished, this, &TableView::finishTyping);
    connect(field, &CellField::cancelled, this, &TableView::cancelTyping);
}

void TableView::beginTyping(const QString& text) {
    scrollTo(currentIndex());
    if (!m_field)
        edit(currentIndex());
    if (!m_field)
        return;

    m_field->setFocus();
    m_field->insert(text); // Over the old text, which is selected.
}

/// With several rows selected, all get the text.
void TableView::noteEntry(const QModelIndex& index, const QString& text) {
    const int column = index.column();
    if (m_rows->isBlankRow(index.row()) && text.isEmpty())
        return;

    m_entry = {m_model.editLabel(column), {{m_rows->sourceRow(index.row()), column, text}}};
    if (index != currentIndex() || !selectionModel()->isSelected(index))
        return;
    for (const QModelIndex& other : filledSelection()) {
        if (other.column() == column && other != index)
            m_entry->edits.append({m_rows->sourceRow(other.row()), column, text});
    }
}

/// The model gets the text only once the field has closed: the edit may remove the very row that it is in.
void TableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint /*hint*/) {
    m_field.clear();
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (const std::optional<Entry> entry = std::exchange(m_entry, std::nullopt))
        m_model.editCells(entry->label, entry->edits);
}

void TableView::commitCell() {
    if (CellField* field = m_field) {
        commitData(field);
        closeEditor(field, QAbstractItemDelegate::NoHint);
    }
}

void TableView::cancelTyping() {
    if (m_field)
        closeEditor(m_field, QAbstractItemDelegate::NoHint);
}

void TableView::finishTyping(CellMove move) {
    const std::optional<int> tabbedFrom = m_tabbedFrom;
    commitCell();
    m_tabbedFrom = tabbedFrom;
    moveCursorBy(move);
}

bool TableView::moveCursorBy(CellMove move) {
    const int lastColumn = m_rows->columnCount() - 1;
    Cell next{currentIndex().row(), currentIndex().column()};
    std::optional<int> tabbedFrom;
    switch (move) {
    case CellMove::Enter:
        next = {next.row + 1, m_tabbedFrom.value_or(next.column)};
        if (m_tabbedFrom && m_rows->isBlankRow(next.row) && next.column < lastColumn &&
            m_model.column(next.column).isInherited)
            ++next.column;
        break;
    case CellMove::Down:
        ++next.row;
        break;
    case CellMove::ShiftEnter:
    case CellMove::Up:
        --next.row;
        break;
    case CellMove::Tab:
        tabbedFrom = next.column < lastColumn ? m_tabbedFrom.value_or(next.column) : 0;
        next = next.column < lastColumn ? Cell{next.row, next.column + 1} : Cell{next.row + 1, 0};
        break;
    case CellMove::ShiftTab:
        tabbedFrom = m_tabbedFrom;
        next = next.column > 0 ? Cell{next.row, next.column - 1} : Cell{next.row - 1, lastColumn};
        break;
    }
    if (!currentIndex().isValid() || !m_rows->hasIndex(next.row, next.column))
        return false;

    putCursorAt(next.row, next.column);
    m_tabbedFrom = tabbedFrom;
    return true;
}

void TableView::putCursorAt(int row, int column) {
    if (m_rows->rowCount() == 0 || m_rows->columnCount() == 0)
        return;

    const QModelIndex cell =
        m_rows->index(std::clamp(row, 0, m_rows->rowCount() - 1), std::clamp(column, 0, m_rows->columnCount() - 1));
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    if (isVisible())
        scrollTo(cell);
}

bool TableView::event(QEvent* event) {
    // Tab never reaches keyPressEvent.
    if (event->type() == QEvent::KeyPress && handleTab(*static_cast<QKeyEvent*>(event)))
        return true;
    return QTableView::event(event);
}

/// Tab leaves the table at either end, and with Ctrl anywhere.
bool TableView::handleTab(const QKeyEvent& key) {
    if (key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab)
        return false;

    commitCell();
    const bool isForwards = key.key() == Qt::Key_Tab && !key.modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<CellMove> move = cellMoveOf(key);
    if (!move || !moveCursorBy(*move))
        focusNextPrevChild(isForwards);
    return true;
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (m_field && m_field->hasFocus()) // A key that the field had no use for.
        return event->ignore();

    const std::optional<CellMove> move = cellMoveOf(*event);
    const bool isEditable = currentIndex().flags().testFlag(Qt::ItemIsEditable);
    if (move == CellMove::Enter || move == CellMove::ShiftEnter)
        moveCursorBy(*move);
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        fillSelection(Tr::tr("Clear Cells"), {});
    else if (isEditable && typesText(*event))
        beginTyping(event->text());
    else if (event->matches(QKeySequence::MoveToEndOfDocument) && m_rows->isBlankRow(m_rows->rowCount() - 1))
        selectionModel()->setCurrentIndex(m_rows->index(m_rows->rowCount() - 1, 0), // Where the next row is begun.
                                          QItemSelectionModel::ClearAndSelect);
    else
        QTableView::keyPressEvent(event);
}

/// With Ctrl, Qt would move the cursor and leave the selection behind, for Delete to clear out of sight.
QItemSelectionModel::SelectionFlags TableView::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const bool isKey = event && event->type() == QEvent::KeyPress;
    if (isKey && !static_cast<const QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier))
        return QItemSelectionModel::ClearAndSelect;
    return QTableView::selectionCommand(index, event);
}

ClipboardCommands TableView::clipboardCommands() {
    const bool hasCells = !selectedRows().isEmpty();
    ClipboardCommands commands;
    if (hasCells)
        commands.copy = [this] { copy(); };
    if (hasCells && !m_model.isReadOnly())
        commands.cut = [this] { cut(); };
    if (currentIndex().isValid() && !m_model.isReadOnly())
        commands.paste = [this] { paste(); };
    return commands;
}

QModelIndexList TableView::filledSelection() const {
    QModelIndexList cells = selectedIndexes();
    cells.removeIf([this](const QModelIndex& cell) { return m_rows->isBlankRow(cell.row()); });
    return cells;
}

void TableView::copy() const {
    std::set<int> shownRows;
    std::set<int> columns;
    for (const QModelIndex& cell : filledSelection()) {
        shownRows.insert(cell.row());
        columns.insert(cell.column());
    }

    sheets::CsvRows block;
    for (const int row : shownRows) {
        QStringList& cells = block.emplace_back();
        for (const int column : columns)
            cells << sheets::guardFormula(m_model.cell(m_rows->sourceRow(row), column));
    }
    QGuiApplication::clipboard()->setText(sheets::writeCsv(block, u'\t', "\n").chopped(1));
}

void TableView::cut() {
    copy();
    fillSelection(Tr::tr("Cut"), {});
}

void TableView::paste() {
    if (const QString text = QGuiApplication::clipboard()->text(); m_isTable && m_isTable(text)) {
        emit tablePasted(text);
        return;
    }

    const sheets::CsvRows block = blockOnClipboard();
    const bool isOneValue = block.size() == 1 && block.first().size() == 1;
    if (isOneValue && !selectedRows().isEmpty())
        return fillSelection(Tr::tr("Paste"), sheets::cleanCell(block.first().first()));

    Cell corner{currentIndex().row(), currentIndex().column()};
    for (const QItemSelectionRange& range : selectionModel()->selection())
        corner = {std::min(corner.row, range.top()), std::min(corner.column, range.left())};

    QList<CellEdit> edits;
    qsizetype cellsLeftOut = 0;
    for (int i = 0; i < block.size(); ++i) {
        const bool hasRow = corner.row + i < m_rows->filledRowCount() || m_model.takesNewRows();
        for (int j = 0; j < block[i].size(); ++j) {
            if (hasRow && corner.column + j < m_model.columnCount())
                edits.append({m_rows->sourceRow(corner.row + i), corner.column + j, sheets::cleanCell(block[i][j])});
            else if (!block[i][j].trimmed().isEmpty())
                ++cellsLeftOut;
        }
    }
    m_model.editCells(Tr::tr("Paste"), edits);
    if (cellsLeftOut > 0)
        remark(this, Tr::tr("%n cell(s) did not fit in the table.", nullptr, static_cast<int>(cellsLeftOut)));
}

void TableView::fillSelection(const QString& label, const QString& text) {
    QList<CellEdit> edits;
    for (const QModelIndex& cell : filledSelection())
        edits.append({m_rows->sourceRow(cell.row()), cell.column(), text});
    if (!m_model.isReadOnly())
        m_model.editCells(label, edits);
}

void TableView::fillDown() {
    QMap<int, std::set<int>> rowsOfColumn;
    const QModelIndexList filled = filledSelection();
    for (const QModelIndex& cell : filled.isEmpty() ? selectedIndexes() : filled)
        rowsOfColumn[cell.column()].insert(cell.row());

    QList<CellEdit> edits;
    for (auto each = rowsOfColumn.cbegin(); each != rowsOfColumn.cend(); ++each) {
        const int top = *each->begin();
        const int from = each->size() == 1 ? top - 1 : top;
        if (from < 0)
            continue;
        const QString text = m_model.cell(m_rows->sourceRow(from), each.key());
        for (const int row : *each)
            edits.append({m_rows->sourceRow(row), each.key(), text});
    }
    if (!m_model.isReadOnly())
        m_model.editCells(Tr::tr("Fill Down"), edits);
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    m_tabbedFrom.reset();
    QTableView::currentChanged(current, previous);
    announceCurrentRow();
}

void TableView::announceCurrentRow() {
    if (m_rows->isChanging()) {
        QMetaObject::invokeMethod(this, &TableView::announceCurrentRow, Qt::QueuedConnection);
        return;
    }
    if (const int row = currentRow(); std::exchange(m_announcedRow, row) != row)
        emit currentRowChanged(row);
}

void TableView::noteCursor() {
    m_cursorBeforeReset = {m_rows->sourceRow(currentIndex().row()), currentIndex().column()};
}

void TableView::restoreCursor() {
    m_field.clear(); // Qt closes it with the reset.
    if (m_sizedColumns != m_model.columnCount())
        m_isSizedByUser = false;
    sizeColumns();
    putCursorAt(m_rows->rowOf(m_cursorBeforeReset.row), m_cursorBeforeReset.column);
    announceCurrentRow();
}

void TableView::noteResizeByUser() {
    if (!m_isSizing && QGuiApplication::mouseButtons() != Qt::NoButton && horizontalHeader()->underMouse())
        m_isSizedByUser = true;
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    sizeColumns();
}

void TableView::sizeColumns() {
    if (m_isSizedByUser)
        return;

    const QScopedValueRollback sizing(m_isSizing, true);
    const int character = fontMetrics().horizontalAdvance(u'0');
    int left = viewport()->width();
    QList<int> sharing;
    m_sizedColumns = m_model.columnCount();
    for (int i = 0; i < m_sizedColumns; ++i) {
        const TableColumn& column = m_model.column(i);
        if (column.width == 0) {
            sharing << i;
            continue;
        }
        const int text = std::max(column.width * character, fontMetrics().horizontalAdvance(column.title));
        setColumnWidth(i, text + 2 * character);
        left -= columnWidth(i);
    }
    for (const int i : std::as_const(sharing))
        setColumnWidth(i, std::max(16 * character, left / static_cast<int>(sharing.size())));
}

} // namespace chancery::ui
