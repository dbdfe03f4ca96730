#include "app/studio/Tools.h"

#include "ui/bingo/BingoTool.h"
#include "ui/worlds/WorldsTool.h"

namespace chancery {

QList<ui::Tool> studioTools() {
    return {
        ui::bingoTool(),
        ui::worldsTool(),
    };
}

} // namespace chancery
