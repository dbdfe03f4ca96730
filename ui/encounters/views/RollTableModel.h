#pragma once

#include "core/encounters/tables/Tables.h"

#include <QAbstractTableModel>

namespace chancery::ui {

/// One location's table, with the row that was last rolled marked.
class RollTableModel : public QAbstractTableModel {
public:
    enum Column { Roll, Encounter, Challenge, Quantity, Probability, Chance, Why, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const encounters::TableSet& set() const { return m_set; }
    const encounters::Table& table() const { return m_table; }

    void setTable(const encounters::TableSet& set, int location);
    void mark(qsizetype row);
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static int alignment(int column);
    QString text(const encounters::Row& row, int column) const;

    encounters::TableSet m_set;
    encounters::Table m_table{.problem = encounters::Table::Problem::NoEncounters};
    double m_longestBar = 1;
    qsizetype m_marked = -1;
};

} // namespace chancery::ui
