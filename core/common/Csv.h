#pragma once

#include "core/common/Diagnostic.h"

#include <QStringList>

namespace chancery {

using CsvRows = QList<QStringList>;

/// Splits text into cells as RFC 4180 does, with the liberties that spreadsheets take. Blank lines are rows too, so
/// row `i` is row `i + 1` of the spreadsheet. Reads at most `mostRows` rows where that is given.
Result<CsvRows> parseCsv(QStringView text, QChar separator, qsizetype mostRows = -1);

/// Quotes only the cells that need it. Pass users' text through `guardFormula` first.
QString writeCsv(const CsvRows& rows, QChar separator = u',', const QString& lineEnd = "\r\n");

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
QString guardFormula(const QString& cell);
QString unguardFormula(const QString& cell);

} // namespace chancery
