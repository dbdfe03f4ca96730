#pragma once

#include "ui/common/grid/CellField.h"
#include "ui/common/grid/TableModel.h"

#include <QStyledItemDelegate>

namespace chancery::ui {

/// Draws a cell with the sign of its problem, and edits it in a `CellField`.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

signals:
    void fieldOpened(chancery::ui::CellField* field) const;
    /// The view decides which cells get the text, and when.
    void textEntered(const QModelIndex& index, const QString& text) const;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    const TableModel& m_model;
};

} // namespace chancery::ui
