#include "ui/rooms/drawing/DrawingTool.h"

#include "core/common/Tr.h"
#include "ui/rooms/CurrentLevel.h"
#include "ui/rooms/drawing/BrushTools.h"
#include "ui/rooms/drawing/MarkBrush.h"
#include "ui/rooms/drawing/MarkerTools.h"
#include "ui/rooms/drawing/SelectTool.h"

namespace chancery::ui {
namespace {

template <class Kind>
std::unique_ptr<DrawingTool> create(DrawingState& state) {
    return std::make_unique<Kind>(state);
}

template <rooms::Mark Painted>
std::unique_ptr<DrawingTool> createMarkBrush(DrawingState& state) {
    return std::make_unique<MarkBrush>(state, Painted);
}

} // namespace

QRect DrawingTool::areaOf(const Stroke& stroke) const {
    return QRect::span(stroke.from, stroke.to) & level()->bounds();
}

QList<DrawingToolInfo> drawingTools() {
    using enum EditTool;
    constexpr auto startsGroup = DrawingToolInfo::Place::StartsGroup;
    return {
        {Pencil, "pencil", Tr::tr("Pencil"), "P", Tr::tr("The right button erases, and Alt picks a tile."),
         create<PencilTool>},
        {Line, "line", Tr::tr("Line"), "L", Tr::tr("Drag from one end to the other."), create<LineTool>},
        {Rectangle, "rectangle", Tr::tr("Rectangle"), "R", Tr::tr("Hold Shift to fill it."), create<RectangleTool>},
        {Fill, "fill", Tr::tr("Fill"), "F", Tr::tr("Replaces the joined squares that have the same tile."),
         create<FillTool>},
        {Eraser, "eraser", Tr::tr("Eraser"), "E", Tr::tr("Leaves bare floor."), create<EraserTool>},
        {Picker, "picker", Tr::tr("Picker"), "I", Tr::tr("Takes a square's tile as the brush."), create<PickerTool>},
        {Select, "select", Tr::tr("Select"), "S", Tr::tr("Drag a selection to move it, or press Shift and an arrow."),
         create<SelectTool>},
        {ThinWall, "thin", Tr::tr("Thin Wall"), "T", Tr::tr("Click near a square's edge, or press Shift and an arrow."),
         create<ThinWallTool>, startsGroup},
        {Link, "link", Tr::tr("Link"), "K", Tr::tr("Drag from a button to a trap, and again to remove the link."),
         create<LinkTool>},
        {Region, "region", Tr::tr("Search Region"), "G", Tr::tr("Drag round one room of the level. A click clears it."),
         create<RegionTool>, startsGroup},
        {FinishMarker, "finish", Tr::tr("Finish Marker"), "M", Tr::tr("Click where the player must be able to end."),
         create<FinishMarkerTool>},
        {Lock, "lock", Tr::tr("Lock"), "O", Tr::tr("Paint the squares that Improve must leave alone."),
         createMarkBrush<rooms::Mark::Locked>},
        {BlockHere, "blockHere", Tr::tr("Block Starts Here"), "B",
         Tr::tr("Paint the squares where a block must start."), createMarkBrush<rooms::Mark::WithBlock>},
        {NoBlockHere, "noBlockHere", Tr::tr("No Block Starts Here"), "N",
         Tr::tr("Paint the squares where no block may start."), createMarkBrush<rooms::Mark::WithoutBlock>},
    };
}

std::unique_ptr<DrawingTool> createDrawingTool(EditTool id, DrawingState& state) {
    const QList<DrawingToolInfo> tools = drawingTools();
    return std::ranges::find(tools, id, &DrawingToolInfo::id)->create(state);
}

} // namespace chancery::ui
