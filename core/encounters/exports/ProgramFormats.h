#pragma once

#include "core/encounters/exports/Exports.h"

/// Tables for other programs to read.
namespace chancery::encounters {

QByteArray spreadsheetCsv(const TableSet& set, const Table& table);
QByteArray classicCsv(const TableSet& set, const Table& table);
/// A sheet for each location.
Result<QByteArray> tablesWorkbook(const TableSet& set);
/// For Foundry VTT 11 to 14.
QByteArray foundryJson(const TableSet& set, const Table& table, int version);
/// Chat commands for the TableExport script.
QString roll20Commands(const TableSet& set, UniqueNames& names);
QString graphviz(const TableSet& set);

/// ASCII letters, digits and hyphens: "Old-Wood-Night".
QString plainTableName(const QString& title);

} // namespace chancery::encounters
