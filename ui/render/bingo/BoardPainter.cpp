#include "ui/render/bingo/BoardPainter.h"

#include "core/common/Text.h"
#include "ui/render/Picture.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace chancery::render {
namespace {

constexpr QSizeF totalsRoom(58, 30);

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
    for (int pixels = smallestForWholeWords - 1; pixels >= 8 && !wrapped.fits && text.size() > 60; --pixels)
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
                 const BoardMarks& marks, const QSizeF& size) {
    constexpr double labelHeight = 15;
    const bingo::Square square = board.squares.value(index);
    const QStringList clashes = marks.showsClashes ? clashingTypes(board, index) : QStringList();
    const bool isSelected = index == marks.selected;
    const bool isDone = marks.done.contains(index);
    const QRectF cell = bingoSquareRect(board.geometry, index, size).adjusted(2.5, 2.5, -2.5, -2.5);
    painter.setPen(QPen(colours.rule, 1));
    painter.setBrush(board.geometry.isFree(index) ? colours.tint(colours.faintInk) : colours.paper);
    if (isSelected)
        painter.setBrush(colours.tint(colours.accent, 0.1F));
    if (!clashes.isEmpty()) {
        painter.setPen(QPen(colours.warning, 1));
        painter.setBrush(colours.tint(colours.warning, 0.12F));
    }
    if (isDone)
        painter.setBrush(colours.tint(colours.accent, 0.35F)); // Not green, which a stream may key out.
    if (isSelected)
        painter.setPen(QPen(colours.accent, 3));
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
    if (isDone) {
        painter.setPen(colours.ink);
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, "✓ " + marks.done[index]);
    }
    const double reserved = hasDifficulty || isDone || !clashes.isEmpty() ? labelHeight : 2;
    painter.setPen(colours.ink);
    paintName(painter, square.text, inside.adjusted(0, reserved, 0, -reserved));
}

bool hasTotals(const bingo::Board& board, const BoardMarks& marks) {
    return marks.showsTotals && !board.lineTotals.isEmpty();
}

/// Rows have theirs on the right and columns below. A diagonal's is in the corner that it points to.
void paintTotals(QPainter& painter, const bingo::Board& board, const Colours& colours, const QSizeF& square) {
    const int size = board.geometry.size;
    const QSizeF grid = square * size;
    const auto [shortest, longest] = std::ranges::minmax(board.lineTotals);
    for (int line = 0; line < board.lineTotals.size(); ++line) {
        const double total = board.lineTotals[line];
        QString text = numberText(std::round(total * 100) / 100);
        QRectF room({grid.width(), grid.height()}, totalsRoom);
        if (line < size) {
            room = {grid.width(), line * square.height(), totalsRoom.width(), square.height()};
        } else if (line < 2 * size) {
            room = {(line - size) * square.width(), grid.height(), square.width(), totalsRoom.height()};
        } else if (line == 2 * size) {
            text.prepend(u'↘');
        } else {
            text.prepend(u'↗');
            room.moveTop(0);
        }

        const bool isExtreme = shortest < longest && (total == shortest || total == longest);
        const QFont::Weight weight = isExtreme ? QFont::Bold : QFont::Normal;
        int pixels = 18;
        while (pixels > 7 && QFontMetricsF(pixelFont(pixels, weight)).horizontalAdvance(text) > room.width())
            --pixels;
        painter.setFont(pixelFont(pixels, weight));
        painter.setPen(isExtreme ? colours.ink : colours.faintInk);
        painter.drawText(room, Qt::AlignCenter, text);
    }
}

} // namespace

QRectF bingoSquareRect(const bingo::Geometry& geometry, int square, const QSizeF& size) {
    const QPoint place(square % geometry.size, square / geometry.size);
    return {QPointF(place.x() * size.width(), place.y() * size.height()), size};
}

QRectF bingoBoardRect(const bingo::Board& board, const BoardMarks& marks, const QSizeF& square) {
    return {QPointF(), square * board.geometry.size + (hasTotals(board, marks) ? totalsRoom : QSizeF(0, 0))};
}

void paintBoard(QPainter& painter, const bingo::Board& board, const Colours& colours, const BoardMarks& marks,
                const QSizeF& square) {
    for (int index = 0; index < board.geometry.squares(); ++index)
        paintSquare(painter, board, index, colours, marks, square);
    if (hasTotals(board, marks))
        paintTotals(painter, board, colours, square);
}

} // namespace chancery::render
