#pragma once

#include "core/encounters/tables/DieRanges.h"

/// A ready-made table, whose die and ranges are the author's.
namespace chancery::encounters {

/// `7`, `01-05`, `2 to 3` or `19+`, before the die gives `00` and `+` their meaning.
struct WrittenRange {
    int low = 0;
    int high = 0;
    bool hasTwoEnds = false;
    bool isOpen = false; ///< It runs up to the top face.
    int highDigits = 1;

    static std::optional<WrittenRange> parse(const QString& cell);
};

/// A blank or a dash, which say "not here".
bool isNoRange(const QString& cell);
/// A range, or the date that a spreadsheet made of one.
bool isRangeLike(const QString& cell);

struct WrittenRow {
    QString range;
    QString result;
};

struct OwnTable {
    struct Row {
        qsizetype index = 0; ///< Among the written rows.
        Range range;
    };

    std::optional<TableDie> die;
    QList<Row> rows; ///< By rising `low`. Without an error, they cover the die exactly.
    /// `anchor.row` is the index of a written row, or -1 where the die is at fault.
    Diagnostics problems;
};

/// Nothing is guessed or stretched: each gap, overlap and faulty cell is an error. Without `dieText`, the lowest and
/// the highest number must give the die.
OwnTable layOutOwnTable(const QList<WrittenRow>& rows, const QString& dieText);

} // namespace chancery::encounters
