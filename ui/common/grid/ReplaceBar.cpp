#include "ui/common/grid/ReplaceBar.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/common/WrappingRow.h"
#include "ui/common/grid/TableView.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace chancery::ui {
namespace {

QLineEdit* searchField(const QString& objectName, const QString& title) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(title);
    field->setAccessibleName(title);
    return field;
}

} // namespace

ReplaceBar::ReplaceBar(TableView& view)
    : m_view(view), m_wanted(searchField(view.objectName() + "Find", Tr::tr("Find"))),
      m_replacement(searchField(view.objectName() + "Replacement", Tr::tr("Replace with"))),
      m_matchesCase(new QCheckBox(Tr::tr("Match case"))), m_matchesWholeCell(new QCheckBox(Tr::tr("Whole cells"))) {
    QAction* next = makeAction(this, "findNext", Tr::tr("Find Next"));
    QAction* one = makeAction(this, "replaceOne", Tr::tr("Replace"));
    QAction* all = makeAction(this, "replaceAll", Tr::tr("Replace All"));
    QAction* close = makeAction(this, "closeReplace", Tr::tr("Close"), "close");
    m_matchesCase->setObjectName("matchCase");
    m_matchesWholeCell->setObjectName("wholeCells");
    setLayout(down(
        {pane(across({m_wanted, m_replacement, toolButton(close)})),
         wrappingRow({plainButton(next), plainButton(one), plainButton(all), m_matchesCase, m_matchesWholeCell})}));
    hide();

    connect(m_wanted, &QLineEdit::returnPressed, this, &ReplaceBar::findNext);
    connect(m_replacement, &QLineEdit::returnPressed, this, &ReplaceBar::replaceCurrent);
    connect(next, &QAction::triggered, this, &ReplaceBar::findNext);
    connect(one, &QAction::triggered, this, &ReplaceBar::replaceCurrent);
    connect(all, &QAction::triggered, this, &ReplaceBar::replaceAll);
    connect(close, &QAction::triggered, this, &ReplaceBar::dismiss);
}

void ReplaceBar::open() {
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void ReplaceBar::dismiss() {
    m_view.setFocus();
    hide();
}

void ReplaceBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        QWidget::keyPressEvent(event);
}

Qt::CaseSensitivity ReplaceBar::caseSensitivity() const {
    return m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

bool ReplaceBar::matches(const QModelIndex& cell) const {
    const QString wanted = m_wanted->text();
    const QString text = cell.data(Qt::DisplayRole).toString();
    if (wanted.isEmpty())
        return false;
    if (m_matchesWholeCell->isChecked())
        return text.compare(wanted, caseSensitivity()) == 0;
    return text.contains(wanted, caseSensitivity());
}

QString ReplaceBar::replacedIn(const QModelIndex& cell) const {
    return cell.data(Qt::DisplayRole).toString().replace(m_wanted->text(), m_replacement->text(), caseSensitivity());
}

void ReplaceBar::findNext() {
    const GridRows& rows = m_view.rows();
    const qint64 columns = rows.columnCount();
    const qint64 cells = rows.rowCount() * columns;
    const qint64 start = std::max(0, m_view.currentIndex().row()) * columns + m_view.currentIndex().column();
    for (qint64 step = 1; step <= cells; ++step) {
        const qint64 place = (start + step) % cells;
        const QModelIndex cell = rows.index(static_cast<int>(place / columns), static_cast<int>(place % columns));
        if (matches(cell)) {
            m_view.selectCell(rows.sourceRow(cell.row()), cell.column());
            return;
        }
    }
    remark(this, Tr::tr("No cell holds \"%1\".").arg(excerpt(m_wanted->text())));
}

void ReplaceBar::replaceCurrent() {
    const QModelIndex cell = m_view.currentIndex();
    if (matches(cell) && !m_view.table().isReadOnly())
        m_view.table().editCells(Tr::tr("Replace"), {{m_view.currentRow(), cell.column(), replacedIn(cell)}});
    findNext();
}

void ReplaceBar::replaceAll() {
    if (m_view.table().isReadOnly())
        return;

    const GridRows& rows = m_view.rows();
    QList<CellEdit> edits;
    for (int row = 0; row < rows.filledRowCount(); ++row) {
        for (int column = 0; column < rows.columnCount(); ++column) {
            if (const QModelIndex cell = rows.index(row, column); matches(cell))
                edits.append({rows.sourceRow(row), column, replacedIn(cell)});
        }
    }
    m_view.table().editCells(Tr::tr("Replace All"), edits);
    remark(this, Tr::tr("Replaced in %n cell(s).", nullptr, static_cast<int>(edits.size())));
}

} // namespace chancery::ui
