#pragma once

#include "core/encounters/journeys/Log.h"

#include <QAbstractTableModel>

namespace chancery::ui {

/// The lines of one journey.
class JourneyModel : public QAbstractTableModel {
public:
    enum Column { Day, Watch, Encounter, Notes, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const QList<encounters::Watch>& watches() const { return m_watches; }
    /// Views keep their selection if the number of lines stays.
    void setWatches(const QList<encounters::Watch>& watches);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString text(int row, int column) const;

    QList<encounters::Watch> m_watches;
};

} // namespace chancery::ui
