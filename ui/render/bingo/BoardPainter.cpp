#include "ui/render/bingo/BoardPainter.h"

#include <QPainter>

namespace chancery::render {

Picture boardPicture(const QStringList& names, const Colours& colours) {
    constexpr double side = 128;
    return {{5 * side, 5 * side}, [names, colours](QPainter& painter) {
                painter.setFont(pixelFont(15));
                for (int square = 0; square < names.size(); ++square) {
                    const QPoint place(square % 5, square / 5);
                    const QRectF cell(place * side, QSizeF(side, side));
                    painter.setPen(colours.rule);
                    painter.setBrush(colours.paper);
                    painter.drawRoundedRect(cell.adjusted(2, 2, -2, -2), 6, 6);
                    painter.setPen(colours.ink);
                    painter.drawText(cell.adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap, names[square]);
                }
            }};
}

} // namespace chancery::render
