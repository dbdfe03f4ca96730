#pragma once

#include "core/encounters/Tables.h"

#include <QWidget>

class QPlainTextEdit;
class QTableView;

namespace chancery::ui {

class OpenDocument;
class RollTableModel;
class SeedField;

/// One location's table, and the rolling of it at the game table.
class TablePane : public QWidget {
    Q_OBJECT

public:
    TablePane();

    void setTable(const encounters::TableSet& set, int location);
    /// Empties the log and restarts the seed.
    void restart();
    void rememberIn(OpenDocument& document) const;
    QList<QAction*> menuActions() const;

signals:
    void entryChosen(const Anchor& anchor);
    void rolled();

private:
    void widenForNames();
    void chooseRow(const QModelIndex& index);
    void roll();
    void copyTable() const;

    RollTableModel* m_model;
    QTableView* m_view;
    SeedField* m_seed;
    QPlainTextEdit* m_log;
    QAction* m_roll;
    QAction* m_copyTable;
    QAction* m_copyLog;
    QAction* m_clearLog;
    std::optional<random::Random> m_random; ///< Unset until the seed's first roll.
};

} // namespace chancery::ui
