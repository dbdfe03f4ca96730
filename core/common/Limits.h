#pragma once

#include <QtGlobal>

/// Limits that every reader shares. `docs/limits.md` lists them with each tool's own.
namespace chancery::limits {

constexpr qint64 fileBytes = 32LL * 1024 * 1024;
constexpr qsizetype textLines = 500'000;
constexpr int jsonDepth = 64;
constexpr qsizetype jsonValues = 2'000'000;
constexpr qsizetype sheetRows = 500'000;
constexpr qsizetype sheetCells = 4'000'000;
constexpr qint64 unpackedBytes = 256LL * 1024 * 1024;
constexpr qsizetype workbookSheets = 5'000;
constexpr qint64 workbookCharacters = 64'000'000;
constexpr qsizetype cellCharacters = 1'000'000; ///< In a workbook.

} // namespace chancery::limits
