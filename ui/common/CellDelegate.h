#pragma once

#include "ui/common/TableModel.h"

#include <QStyledItemDelegate>

class QLineEdit;

namespace chancery::ui {

/// Offers `words` as the user types in `field`. In a list, the item after the last comma is completed.
void addCompletion(QLineEdit* field, const QStringList& words, bool isList);

/// Draws a cell with the sign of its problem, and edits it with completion.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

signals:
    /// The view decides which cells get the text.
    void textEntered(const QModelIndex& index, const QString& text) const;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    const TableModel& m_model;
};

} // namespace chancery::ui
