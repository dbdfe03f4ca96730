#pragma once

#include "core/common/Format.h"
#include "ui/render/Picture.h"
#include "ui/render/bingo/BoardPainter.h"

namespace chancery::render {

struct CardSheet {
    int cardsPerPage = 1; ///< 1, 2 or 4.
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool hasCallersList = false; ///< Pages after the cards, with every goal on them and a box to tick.
};

struct Cards {
    QList<bingo::Board> boards; ///< A picture shows only the first.
    QString title;
    CardSheet sheet;
    BoardMarks marks;
};

/// The board under its title and seed, on white.
Picture cardPicture(const bingo::Board& board, const QString& title, const BoardMarks& marks = {},
                    const QSizeF& square = bingoSquare);
QByteArray cardsPdf(const Cards& cards, const std::stop_token& stop = {});

/// The one that holds several boards.
constexpr QStringView cardsFormatId = u"pdf";
FormatTable<Cards> cardFormats(const std::stop_token& stop = {});

} // namespace chancery::render
