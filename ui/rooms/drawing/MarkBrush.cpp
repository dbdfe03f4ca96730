#include "ui/rooms/drawing/MarkBrush.h"

#include "core/common/Tr.h"
#include "ui/render/rooms/MarkPainter.h"
#include "ui/rooms/CurrentLevel.h"

namespace chancery::ui {

void MarkBrush::begin(Stroke& stroke) {
    stroke.erases |= hasMark(*level(), stroke.from, m_mark);
}

void MarkBrush::extend(const Stroke& stroke, QPoint previous) {
    const QList<QPoint> squares = rooms::lineBetween(previous, stroke.to);
    const auto mark = [&](rooms::Level& edited) { setMark(edited, squares, m_mark, !stroke.erases); };
    level().edit(undoText(stroke), mark, "marks");
}

void MarkBrush::paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const {
    if (!stroke.isPressed)
        render::paintMark(painter, stroke.to, m_mark, colours);
}

QString MarkBrush::undoText(const Stroke& stroke) const {
    if (m_mark != rooms::Mark::Locked)
        return Tr::tr("Mark Where Blocks Start");
    return stroke.erases ? Tr::tr("Unlock Squares") : Tr::tr("Lock Squares");
}

} // namespace chancery::ui
