#pragma once

#include "core/bingo/Board.h"
#include "core/common/Format.h"
#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

#include <QRectF>

namespace chancery::render {

constexpr double bingoSquareSide = 128;
constexpr double bingoBoardSide = 5 * bingoSquareSide;

struct BoardMarks {
    bool showsDifficulty = false;
    bool showsClashes = false;
    int selected = -1;
};

QRectF bingoSquareRect(int square);
/// Text shrinks to fit its square. A board without squares is drawn as an empty grid.
void paintBoard(QPainter& painter, const bingo::Board& board, const Colours& colours, const BoardMarks& marks = {});

/// The board under its title and seed, on white.
Picture cardPicture(const bingo::Board& board, const QString& title, const BoardMarks& marks = {});

struct CardSheet {
    int cardsPerPage = 1; ///< 1, 2 or 4.
    QPageSize::PageSizeId paper = QPageSize::A4;
};
QByteArray cardsPdf(const QList<bingo::Board>& boards, const QString& title, const CardSheet& sheet = {},
                    const std::stop_token& stop = {});

struct Cards {
    QList<bingo::Board> boards; ///< A picture shows only the first.
    QString title;
    CardSheet sheet;
    BoardMarks marks;
};
/// The one that holds several boards.
constexpr QStringView cardsFormatId = u"pdf";
FormatTable<Cards> cardFormats(const std::stop_token& stop = {});

} // namespace chancery::render
