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
    constexpr auto button = DrawingToolInfo::Place::Button;
    return {
        {pencilToolName, Tr::tr("Pencil"), "P", Tr::tr("The right button erases, and Alt picks a tile."),
         create<PencilTool>, button},
        {"line", Tr::tr("Line"), "L", Tr::tr("Drag from one end to the other."), create<LineTool>, button},
        {"rectangle", Tr::tr("Rectangle"), "R", Tr::tr("Hold Shift to fill it."), create<RectangleTool>, button},
        {"fill", Tr::tr("Fill"), "F", Tr::tr("Replaces the joined squares that have the same tile."), create<FillTool>,
         button},
        {"eraser", Tr::tr("Eraser"), "E", Tr::tr("Leaves bare floor."), create<EraserTool>, button},
        {"picker", Tr::tr("Picker"), "I", Tr::tr("Takes a square's tile as the brush."), create<PickerTool>},
        {selectToolName, Tr::tr("Select"), "S", Tr::tr("Drag a selection to move it, or press Shift and an arrow."),
         create<SelectTool>, button},
        {"thin", Tr::tr("Thin Wall"), "T", Tr::tr("Click near a square's edge, or press Shift and an arrow."),
         create<ThinWallTool>},
        {"link", Tr::tr("Link"), "K", Tr::tr("Drag from a button to a trap, and again to remove the link."),
         create<LinkTool>},
        {"region", Tr::tr("Search Region"), "G", Tr::tr("Drag round one room of the level. A click clears it."),
         create<RegionTool>},
        {"finish", Tr::tr("Finish Marker"), "M", Tr::tr("Click where the player must be able to end."),
         create<FinishMarkerTool>},
        {"lock", Tr::tr("Lock"), "O", Tr::tr("Paint the squares that Improve must leave alone."),
         createMarkBrush<rooms::Mark::Locked>},
        {"blockHere", Tr::tr("Block Starts Here"), "B", Tr::tr("Paint the squares where a block must start."),
         createMarkBrush<rooms::Mark::WithBlock>},
        {"noBlockHere", Tr::tr("No Block Starts Here"), "N", Tr::tr("Paint the squares where no block may start."),
         createMarkBrush<rooms::Mark::WithoutBlock>},
    };
}

std::unique_ptr<DrawingTool> createDrawingTool(const QString& name, DrawingState& state) {
    const QList<DrawingToolInfo> tools = drawingTools();
    const auto hasName = [&name](const DrawingToolInfo& tool) { return name == tool.name; };
    return std::ranges::find_if(tools, hasName)->create(state);
}

} // namespace chancery::ui
