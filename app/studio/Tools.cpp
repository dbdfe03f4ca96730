#include "app/studio/Tools.h"

#include "ui/bingo/BingoTool.h"
#include "ui/rooms/RoomsTool.h"

namespace chancery {

QList<ui::Tool> studioTools() {
    return {
        ui::roomsTool(),
        ui::bingoTool(),
    };
}

} // namespace chancery
