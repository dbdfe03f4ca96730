#pragma once

#include <QTableView>

namespace chancery::ui {

class TableView;

/// Lies over the left edge of a table that is scrolled sideways, and shows its first column there. It takes no keys: a
/// click moves the table's own cursor, which brings the real column back.
class FrozenColumn : public QTableView {
public:
    explicit FrozenColumn(TableView& table);

    /// How much of the table it hides once that is scrolled; 0 where the table is too narrow to spare the room.
    int coveredWidth() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseCell(const QModelIndex& index);
    void followTable();

    TableView& m_table;
};

} // namespace chancery::ui
