#pragma once

#include "core/encounters/exports/PrintedTable.h"

/// Tables for spreadsheets and for Graphviz.
namespace chancery::encounters {

QByteArray spreadsheetCsv(const TableSet& set, const Table& table);
QByteArray classicCsv(const TableSet& set, const Table& table);
/// A column of ranges for each set of conditions.
QByteArray handoutCsv(const PrintedTable& table);
/// A sheet for each location.
Result<QByteArray> tablesWorkbook(const TableSet& set);
QString graphviz(const TableSet& set);

} // namespace chancery::encounters
