#pragma once

#include <QStringList>

namespace chancery::ui {

/// The positions of `cells` in a spreadsheet's order: numbers by value, then text by the user's alphabet with "2"
/// before "10", then blanks, which stay last in either direction. Equal cells keep their order.
QList<int> sortedPositions(const QStringList& cells, Qt::SortOrder order);

} // namespace chancery::ui
