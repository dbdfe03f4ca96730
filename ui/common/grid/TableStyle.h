#pragma once

class QTableView;

namespace chancery::ui {

/// Gives any table the row height and header of the editors.
void styleTable(QTableView& view);
/// The same for a table that is only read, a row at a time.
void styleResultTable(QTableView& view);

} // namespace chancery::ui
