#include "ui/render/bingo/BoardPainter.h"

#include "core/common/Tr.h"

#include <QPainter>
#include <QTextLayout>

namespace chancery::render {
namespace {

constexpr double cardMargin = 14;
constexpr double cardHeading = 44;

struct WrappedText {
    QStringList lines;
    QFont font;
    double lineHeight = 0;
    bool fits = true;
};

WrappedText wrapText(const QString& text, int pixels, const QSizeF& room, QTextOption::WrapMode wrapping) {
    WrappedText wrapped{.font = pixelFont(pixels), .lineHeight = 1.25 * pixels};
    QTextOption option;
    option.setWrapMode(wrapping);
    option.setUseDesignMetrics(true);
    QTextLayout layout(text, wrapped.font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && wrapped.fits; line = layout.createLine()) {
        line.setLineWidth(room.width());
        wrapped.fits =
            line.naturalTextWidth() <= room.width() && (line.lineNumber() + 1) * wrapped.lineHeight <= room.height();
        if (wrapped.fits)
            wrapped.lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return wrapped;
}

/// The largest type that fits. Words are broken only where whole ones would be too small to read.
WrappedText fitText(const QString& name, const QSizeF& room) {
    constexpr int smallestForWholeWords = 11;
    const QString text = excerpt(name, 400).simplified();
    WrappedText wrapped{.fits = false};
    for (int pixels = 17; pixels >= smallestForWholeWords && !wrapped.fits; --pixels)
        wrapped = wrapText(text, pixels, room, QTextOption::WordWrap);
    for (int pixels = 14; pixels >= 5 && !wrapped.fits; --pixels)
        wrapped = wrapText(text, pixels, room, QTextOption::WrapAtWordBoundaryOrAnywhere);
    return wrapped;
}

void paintName(QPainter& painter, const QString& name, const QRectF& room) {
    const WrappedText wrapped = fitText(name, room.size());
    QTextOption centred(Qt::AlignCenter);
    centred.setWrapMode(QTextOption::NoWrap);
    centred.setTextDirection(name.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    painter.setFont(wrapped.font);
    double top = room.center().y() - wrapped.lineHeight * static_cast<double>(wrapped.lines.size()) / 2;
    for (const QString& line : wrapped.lines) {
        painter.drawText(QRectF(room.left() - 8, top - 8, room.width() + 16, wrapped.lineHeight + 16), line, centred);
        top += wrapped.lineHeight;
    }
}

QStringList clashingTypes(const bingo::Board& board, int square) {
    QStringList types;
    for (const bingo::Clash& clash : board.clashes) {
        if ((clash.first == square || clash.second == square) && !types.contains(clash.type))
            types << clash.type;
    }
    return types;
}

void paintSquare(QPainter& painter, const bingo::Board& board, int index, const Colours& colours,
                 const BoardMarks& marks) {
    constexpr double labelHeight = 15;
    const bingo::Square square = board.squares.value(index);
    const QStringList clashes = marks.showsClashes ? clashingTypes(board, index) : QStringList();
    const bool isSelected = index == marks.selected;
    const QRectF cell = bingoSquareRect(index).adjusted(2.5, 2.5, -2.5, -2.5);
    painter.setPen(isSelected ? QPen(colours.accent, 3) : QPen(clashes.isEmpty() ? colours.rule : colours.warning, 1));
    painter.setBrush(!clashes.isEmpty() ? colours.tint(colours.warning, 0.12F)
                     : isSelected       ? colours.tint(colours.accent, 0.1F)
                                        : colours.paper);
    painter.drawRoundedRect(cell, 7, 7);

    const QRectF inside = cell.adjusted(7, 4, -7, -4);
    const bool hasDifficulty = marks.showsDifficulty && square.difficulty > 0;
    painter.setFont(pixelFont(12, QFont::DemiBold));
    if (hasDifficulty) {
        painter.setPen(colours.faintInk);
        painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, QString::number(square.difficulty));
    }
    if (!clashes.isEmpty()) {
        painter.setPen(colours.warning);
        const QString label = QFontMetricsF(painter.font())
                                  .elidedText("▲ " + clashes.join(", ").simplified(), Qt::ElideRight, inside.width());
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, label);
    }
    const double reserved = hasDifficulty || !clashes.isEmpty() ? labelHeight : 2;
    painter.setPen(colours.ink);
    paintName(painter, square.text, inside.adjusted(0, reserved, 0, -reserved));
}

} // namespace

QRectF bingoSquareRect(int square) {
    const QPoint place(square % 5, square / 5);
    return {QPointF(place) * bingoSquareSide, QSizeF(bingoSquareSide, bingoSquareSide)};
}

void paintBoard(QPainter& painter, const bingo::Board& board, const Colours& colours, const BoardMarks& marks) {
    for (int square = 0; square < 25; ++square)
        paintSquare(painter, board, square, colours, marks);
}

Picture cardPicture(const bingo::Board& board, const QString& title, const BoardMarks& marks) {
    const QSizeF size(bingoBoardSide + 2 * cardMargin, bingoBoardSide + 2 * cardMargin + cardHeading);
    const auto paint = [board, title, marks, size](QPainter& painter) {
        Colours colours = Colours::light();
        colours.rule = colours.faintInk; // A screen's hairline vanishes on paper.
        painter.fillRect(QRectF({}, size), colours.paper);
        painter.translate(cardMargin, cardMargin);
        QRectF heading(4, 0, bingoBoardSide - 8, cardHeading - 8);
        painter.setFont(pixelFont(16));
        painter.setPen(colours.ink);
        const QFontMetricsF seedMetrics(painter.font());
        const QString seed =
            seedMetrics.elidedText(Tr::tr("Seed %1").arg(board.seed), Qt::ElideRight, heading.width() / 2);
        painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, seed);
        heading.setWidth(heading.width() - seedMetrics.horizontalAdvance(seed) - 24);
        painter.setFont(pixelFont(24, QFont::DemiBold));
        painter.drawText(heading, Qt::AlignLeft | Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(title.simplified(), Qt::ElideRight, heading.width()));
        painter.translate(0, cardHeading);
        paintBoard(painter, board, colours, marks);
    };
    return {size, paint, title};
}

QByteArray cardsPdf(const QList<bingo::Board>& boards, const QString& title, const CardSheet& sheet,
                    const std::stop_token& stop) {
    const int columns = sheet.cardsPerPage == 4 ? 2 : 1;
    const int rows = sheet.cardsPerPage / columns;
    const auto paintPage = [&](QPainter& painter, const QSizeF& area, int page) {
        const QSizeF slot(area.width() / columns, area.height() / rows);
        const QList<bingo::Board> cards = boards.mid(page * sheet.cardsPerPage, sheet.cardsPerPage);
        for (int i = 0; i < cards.size(); ++i) {
            const Picture card = cardPicture(cards[i], title);
            const QSizeF fitted = card.size.scaled(slot, Qt::KeepAspectRatio);
            const QPoint place(i % columns, i / columns);
            painter.save();
            painter.translate((place.x() + 0.5) * slot.width() - fitted.width() / 2, place.y() * slot.height());
            painter.scale(fitted.width() / card.size.width(), fitted.width() / card.size.width());
            card.paint(painter);
            painter.restore();
        }
        return (page + 1) * sheet.cardsPerPage < boards.size();
    };
    return toPdf(title, paintPage, sheet.paper, stop);
}

FormatTable<Cards> cardFormats(const std::stop_token& stop) {
    const auto picture = [](const Cards& cards) { return cardPicture(cards.boards.first(), cards.title, cards.marks); };
    return {fileFormat<Cards>({"png", Tr::tr("Board as PNG"), {"png"}},
                              [picture](const Cards& cards) { return toPng(picture(cards)); }),
            fileFormat<Cards>({"svg", Tr::tr("Board as SVG"), {"svg"}},
                              [picture](const Cards& cards) { return toSvg(picture(cards)); }),
            fileFormat<Cards>(
                {cardsFormatId.toString(), Tr::tr("Printable cards as PDF"), {"pdf"}},
                [stop](const Cards& cards) { return cardsPdf(cards.boards, cards.title, cards.sheet, stop); })};
}

} // namespace chancery::render
