#include "ui/render/bingo/Cards.h"

#include "core/common/Tr.h"

#include <QCollator>
#include <QPainter>

namespace chancery::render {
namespace {

constexpr double cardMargin = 14;
constexpr double cardHeading = 44;

/// A long title shrinks before it is cut.
void paintCardHeading(QPainter& painter, const QString& title, const QString& aside, double width) {
    QRectF room(4, 0, width - 8, cardHeading - 8);
    painter.setFont(pixelFont(16));
    painter.setPen(Colours::light().ink);
    const QFontMetricsF asideMetrics(painter.font());
    const QString shownAside = asideMetrics.elidedText(aside, Qt::ElideRight, room.width() / 2);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, shownAside);
    room.setWidth(room.width() - asideMetrics.horizontalAdvance(shownAside) - 24);

    const QString text = title.simplified();
    int pixels = 24;
    while (pixels > 14 && QFontMetricsF(pixelFont(pixels, QFont::DemiBold)).horizontalAdvance(text) > room.width())
        --pixels;
    painter.setFont(pixelFont(pixels, QFont::DemiBold));
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, room.width()));
}

/// Where a goal is long, squares stretch to use the whole of the card's part of the page.
QSizeF squareForSlot(const bingo::Board& board, const QSizeF& slot) {
    constexpr qsizetype longGoal = 40;
    constexpr double mostStretch = 1.4;
    const auto isLong = [](const bingo::Square& square) { return square.text.size() > longGoal; };
    if (std::ranges::none_of(board.squares, isLong))
        return bingoSquare;

    const QSizeF plain = cardPicture(board, {}).size;
    const QSizeF spare = slot.scaled(plain, Qt::KeepAspectRatioByExpanding) - plain;
    return (bingoSquare + spare / board.geometry.size).boundedTo(bingoSquare * mostStretch);
}

void paintCardPage(QPainter& painter, const QSizeF& area, const Cards& cards, int page) {
    const int perPage = cards.sheet.cardsPerPage;
    const int columns = perPage == 4 ? 2 : 1;
    const int rows = perPage / columns;
    const QSizeF slot(area.width() / columns, area.height() / rows);
    const QList<bingo::Board> boards = cards.boards.mid(qsizetype{page} * perPage, perPage);
    for (int i = 0; i < boards.size(); ++i) {
        const Picture card = cardPicture(boards[i], cards.title, {}, squareForSlot(cards.boards.first(), slot));
        const QSizeF fitted = card.size.scaled(slot, Qt::KeepAspectRatio);
        const QPoint place(i % columns, i / columns);
        painter.save();
        painter.translate((place.x() + 0.5) * slot.width() - fitted.width() / 2, place.y() * slot.height());
        painter.scale(fitted.width() / card.size.width(), fitted.width() / card.size.width());
        card.paint(painter);
        painter.restore();
    }
}

QStringList goalsToCall(const QList<bingo::Board>& boards) {
    QStringList names;
    for (const bingo::Board& board : boards) {
        for (int square = 0; square < board.squares.size(); ++square) {
            if (!board.geometry.isFree(square))
                names << excerpt(board.squares[square].text, 400).simplified();
        }
    }
    names.removeDuplicates();
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(names, order);
    return names;
}

/// Takes from `names` as many as fit in two columns.
void paintCallersPage(QPainter& painter, const QSizeF& area, const QString& title, QStringList& names) {
    constexpr double box = 11;
    constexpr double indent = 20;
    paintCardHeading(painter, title, Tr::tr("Caller's list"), area.width());
    painter.setFont(pixelFont(13));
    painter.setBrush(Qt::NoBrush);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    for (const double left : {4.0, area.width() / 2 + 4}) {
        QRectF room(left + indent, cardHeading + 6, area.width() / 2 - indent - 16, area.height());
        for (bool isFirst = true; !names.isEmpty(); isFirst = false) {
            const double height = painter.boundingRect(room, names.first(), wrapping).height();
            if (room.top() + height > area.height() && !isFirst)
                break;
            painter.drawRect(QRectF(left, room.top() + 3, box, box));
            painter.drawText(room, names.takeFirst(), wrapping);
            room.translate(0, height + 6);
        }
    }
}

} // namespace

Picture cardPicture(const bingo::Board& board, const QString& title, const BoardMarks& marks, const QSizeF& square) {
    const QRectF extent = bingoBoardRect(board, marks, square);
    const QSizeF size = extent.size() + QSizeF(2 * cardMargin, 2 * cardMargin + cardHeading);
    const auto paint = [board, title, marks, square, extent, size](QPainter& painter) {
        Colours colours = Colours::light();
        colours.rule = colours.faintInk; // A screen's hairline vanishes on paper.
        painter.fillRect(QRectF({}, size), colours.paper);
        painter.translate(cardMargin, cardMargin);
        paintCardHeading(painter, title, Tr::tr("Seed %1").arg(board.seed), extent.width());
        painter.translate(-extent.left(), cardHeading - extent.top());
        paintBoard(painter, board, colours, marks, square);
    };
    return {size, paint, title};
}

QByteArray cardsPdf(const Cards& cards, const std::stop_token& stop) {
    const qsizetype cardPages = (cards.boards.size() + cards.sheet.cardsPerPage - 1) / cards.sheet.cardsPerPage;
    QStringList uncalled = cards.sheet.hasCallersList ? goalsToCall(cards.boards) : QStringList();
    const auto paintPage = [&](QPainter& painter, const QSizeF& area, int page) {
        if (page < cardPages)
            paintCardPage(painter, area, cards, page);
        else
            paintCallersPage(painter, area, cards.title, uncalled);
        return page + 1 < cardPages || !uncalled.isEmpty();
    };
    return toPdf(cards.title, paintPage, cards.sheet.paper, stop);
}

FormatTable<Cards> cardFormats(const std::stop_token& stop) {
    const auto picture = [](const Cards& cards) { return cardPicture(cards.boards.first(), cards.title, cards.marks); };
    return {fileFormat<Cards>({"png", Tr::tr("Board as PNG"), {"png"}},
                              [picture](const Cards& cards) { return toPng(picture(cards)); }),
            fileFormat<Cards>({"svg", Tr::tr("Board as SVG"), {"svg"}},
                              [picture](const Cards& cards) { return toSvg(picture(cards)); }),
            fileFormat<Cards>({cardsFormatId.toString(), Tr::tr("Printable cards as PDF"), {"pdf"}},
                              [stop](const Cards& cards) { return cardsPdf(cards, stop); })};
}

} // namespace chancery::render
