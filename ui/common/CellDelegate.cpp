#include "ui/common/CellDelegate.h"

#include "ui/common/Controls.h"
#include "ui/common/Icons.h"
#include "ui/render/Colours.h"

#include <QCompleter>
#include <QLineEdit>

namespace chancery::ui {
namespace {

class ItemCompleter : public QCompleter {
public:
    ItemCompleter(const QStringList& words, QLineEdit* field) : QCompleter(words, field), m_field(field) {}

    QStringList splitPath(const QString& text) const override {
        const QString item = text.section(u',', -1).trimmed();
        // With nothing typed, offer nothing: Enter must not pick a word that the user never asked for.
        return {item.isEmpty() ? text + u',' : item};
    }

    QString pathFromIndex(const QModelIndex& index) const override {
        const QString earlier = m_field->text().left(m_field->text().lastIndexOf(u',') + 1);
        return (earlier.isEmpty() ? earlier : earlier + u' ') + QCompleter::pathFromIndex(index);
    }

private:
    QLineEdit* m_field;
};

} // namespace

void addCompletion(QLineEdit* field, const QStringList& words, bool isList) {
    QCompleter* completer = isList ? new ItemCompleter(words, field) : new QCompleter(words, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const TableColumn& column = m_model.column(index.column());
    auto* field = new QLineEdit(parent);
    field->setFrame(false);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setAccessibleName(column.title);
    if (column.completions)
        addCompletion(field, column.completions(), column.kind == TableColumn::Kind::List);
    return field;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    auto* field = static_cast<QLineEdit*>(editor);
    if (field->isModified()) // Checks that finish in the background must not wipe the typing.
        return;
    field->setText(index.data(Qt::EditRole).toString().replace(u'\n', lineBreakSign));
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    const auto* field = static_cast<QLineEdit*>(editor);
    const QString text = field->text().replace(lineBreakSign, u'\n');
    if (field->isModified() || text != index.data(Qt::EditRole).toString())
        emit textEntered(index, text);
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.replace(QChar::LineSeparator, u' ');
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
