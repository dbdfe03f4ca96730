#include "ui/rooms/drawing/MarkerTools.h"

#include "core/common/Tr.h"
#include "ui/render/rooms/LevelPainter.h"
#include "ui/rooms/CurrentLevel.h"

namespace chancery::ui {

void LinkTool::end(const Stroke& stroke) {
    bool canLink = false;
    level().edit(Tr::tr("Change Link"),
                 [&](rooms::Level& edited) { canLink = rooms::toggleWire(edited, stroke.from, stroke.to); });
    if (!canLink)
        state().remark(Tr::tr("Drag from a brown button to a trap, or from a red button to a clone machine."));
}

void LinkTool::paintGhost(QPainter& painter, const Stroke& stroke, const render::Colours& colours) const {
    const QPointF centre(0.5, 0.5);
    if (stroke.isPressed)
        render::paintWire(painter, stroke.from + centre, stroke.to + centre, colours.accent);
}

void RegionTool::end(const Stroke& stroke) {
    std::optional<QRect> region = areaOf(stroke);
    if (stroke.erases || stroke.from == stroke.to || region == level()->bounds())
        region.reset();
    level().edit(Tr::tr("Set Search Region"), [&region](rooms::Level& edited) { edited.search.region = region; });
}

QRect RegionTool::markedArea(const Stroke& stroke) const {
    return stroke.isPressed ? areaOf(stroke) : QRect();
}

void FinishMarkerTool::end(const Stroke& stroke) {
    rooms::SearchSettings search = level()->search;
    search.setFinish(stroke.from);
    if (stroke.erases || search == level()->search)
        search.clearFinish();
    level().edit(Tr::tr("Set Finish"), [&search](rooms::Level& edited) { edited.search = search; });
}

} // namespace chancery::ui
