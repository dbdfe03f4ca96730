#pragma once

#include "core/bingo/Board.h"
#include "ui/render/Colours.h"

#include <QHash>
#include <QRectF>

class QPainter;

namespace chancery::render {

constexpr QSizeF bingoSquare(128, 128);

struct BoardMarks {
    bool showsDifficulty = false;
    bool showsClashes = false;
    bool showsTotals = false;
    int selected = -1;
    QHash<int, QString> done; ///< The squares that a player has marked, each with its time.
};

QRectF bingoSquareRect(const bingo::Geometry& geometry, int square, const QSizeF& size = bingoSquare);
/// With the totals of its lines, where they are shown.
QRectF bingoBoardRect(const bingo::Board& board, const BoardMarks& marks, const QSizeF& square = bingoSquare);
/// Text shrinks to fit its square. A board without squares is drawn as an empty grid.
void paintBoard(QPainter& painter, const bingo::Board& board, const Colours& colours, const BoardMarks& marks = {},
                const QSizeF& square = bingoSquare);

} // namespace chancery::render
