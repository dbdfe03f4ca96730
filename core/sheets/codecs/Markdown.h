#pragma once

#include "core/sheets/Grid.h"

namespace chancery::sheets {

/// A line of a Markdown or plain text file.
struct NoteLine {
    enum class Kind {
        Text,
        Code,    ///< Inside a fence.
        Fence,   ///< A fence's own line. Its text is any code that shares the line, as in a chat.
        Comment, ///< Front matter, or nothing but an HTML comment.
    };

    QString text; ///< Trimmed, and without comments.
    Kind kind = Kind::Text;
};

/// Line `i` is line `i + 1` of the file.
Result<QList<NoteLine>> noteLines(const QString& text, const QString& file);

struct NoteHeading {
    int level = 0;
    QString text; ///< Without its marks.
};
/// For a line that begins with one to six `#` and a space.
std::optional<NoteHeading> hashHeading(const QString& line);

/// Each pipe table outside the fences, titled by the nearest heading above it. A grid's first row is the header, and
/// its numbers are lines. Cells beyond the header are kept.
Result<Workbook> markdownTables(const QList<NoteLine>& lines, const QString& file);

} // namespace chancery::sheets
