#pragma once

#include <QStringList>

#include <optional>

/// Where the levels of a sokoban collection lie among its lines. The notation has no grammar, only habits.
namespace chancery::rooms::xsb {

/// Lines that keep their ends, so that joining them gives the text back.
QStringList linesWithEnds(const QString& text);
QString withoutTrailingSpace(QString line);
bool hasOnly(QStringView line, QStringView allowed);

bool isBoardLine(const QString& line);
/// The value of a `Key: value` line with this key.
std::optional<QString> noteValue(const QString& line, const QString& key);
bool isKeyAndValue(const QString& line);
/// Without the `;` and spaces in front.
QString strippedTitle(const QString& line);

/// Where a collection puts its titles, when they are not in a `Title:` note straight after the board.
enum class TitlePlace {
    Before,
    After,        ///< A `;` line straight after the board.
    NoteAfterGap, ///< A paragraph with a `Title:` line, after blank lines.
    AfterGap,     ///< A `;` line after blank lines.
};

/// Where a level lies among the lines. Each range ends where the next begins.
struct BoardSpan {
    qsizetype start = 0; ///< Its title paragraph, or its board.
    qsizetype board = 0;
    qsizetype notes = 0;
    qsizetype notesEnd = 0;
};

struct Boards {
    QList<BoardSpan> spans;
    TitlePlace titlePlace = TitlePlace::Before;
};

/// Without `titlePlace`, the lines decide it.
Boards findBoards(const QStringList& lines, std::optional<TitlePlace> titlePlace = {});

} // namespace chancery::rooms::xsb
