#pragma once

#include "core/dice/Dialect.h"
#include "core/dice/Roller.h"

#include <QAbstractTableModel>

namespace chancery::ui {

struct RollRecord {
    QString name; ///< As typed, or the name of a named roll.
    dice::Dialect dialect = dice::Dialect::Default;
    dice::Roll roll;
    QString seed;
    qint64 turn = 0; ///< Its place among the seed's results, from 1.
    bool isPrimed = false;
};

/// The latest rolls, newest first.
class RollHistory : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Total, Name, Dice, Seed, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void add(const QList<RollRecord>& records);
    void clear();
    const RollRecord& record(int row) const { return m_records[row]; }
    /// Oldest first, with tabs between the columns.
    QString toText() const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_records.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<RollRecord> m_records;
};

} // namespace chancery::ui
