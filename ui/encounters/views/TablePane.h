#pragma once

#include "core/encounters/journeys/Roller.h"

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

    void setTable(const encounters::EncounterRoller& roller, int location);
    /// The unique encounters that journeys have used up, which a roll here leaves out too.
    void setMetInLog(const QStringList& names) { m_metInLog = names; }
    /// Empties the log and restarts the seed.
    void restart();
    void rememberIn(OpenDocument& document) const;
    QList<QAction*> menuActions() const;
    QAction* newSeedAction() const;

signals:
    void entryChosen(const Anchor& anchor);
    void rolled();

private:
    void hideEmptyColumns();
    void fitRanges();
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
    encounters::EncounterRoller m_roller{encounters::TableSet()};
    std::optional<encounters::Streams> m_streams; ///< Unset until the seed's first roll.
    QStringList m_metInLog;
    QStringList m_metHere; ///< Since the log of this pane was cleared.
};

} // namespace chancery::ui
