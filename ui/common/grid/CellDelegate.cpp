#include "ui/common/grid/CellDelegate.h"

#include "core/common/Tr.h"
#include "ui/common/Icons.h"
#include "ui/render/Colours.h"

#include <QFocusEvent>

namespace chancery::ui {
namespace {

/// Looking at another window or a menu does not end the typing of a cell.
bool isPassingLossOfFocus(const QEvent& event) {
    if (event.type() != QEvent::FocusOut)
        return false;

    const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
    return reason == Qt::ActiveWindowFocusReason || reason == Qt::PopupFocusReason;
}

} // namespace

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    using Completes = CellField::Completes;
    const TableColumn& column = m_model.column(index.column());
    const QStringList words = column.completions ? column.completions() : QStringList();
    const Completes completes = column.kind == TableColumn::Kind::List ? Completes::LastItem : Completes::Whole;

    auto* field = new CellField(words, completes, parent);
    field->setAccessibleName(column.title);
    emit fieldOpened(field);
    return field;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    static_cast<CellField*>(editor)->start(index.data(Qt::EditRole).toString());
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    const auto* field = static_cast<CellField*>(editor);
    if (field->isModified())
        emit textEntered(index, field->cellText());
}

bool CellDelegate::eventFilter(QObject* editor, QEvent* event) {
    // The field acts on its keys at once. Qt would queue Enter, and the next keys could land in the old cell.
    if (event->type() == QEvent::KeyPress || isPassingLossOfFocus(*event))
        return false;
    return QStyledItemDelegate::eventFilter(editor, event);
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.replace(QChar::LineSeparator, u' ');
    if (index.column() == 0 && index.data(TableModel::IsBlankRowRole).toBool()) {
        option->features |= QStyleOptionViewItem::HasDisplay;
        option->text = Tr::tr("New row");
        option->font.setItalic(true);
        option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
    }

    const QVariant isError = index.data(TableModel::SeverityRole);
    if (!isError.isValid())
        return;
    const render::Colours colours = render::Colours::of(option->palette);
    option->backgroundBrush = colours.tint(isError.toBool() ? colours.error : colours.warning, 0.12F);
    option->features |= QStyleOptionViewItem::HasDecoration;
    option->icon = severityIcon(isError.toBool());
    option->decorationSize = {14, 14};
    option->decorationPosition = QStyleOptionViewItem::Right;
}

} // namespace chancery::ui
