#include "app/studio/Tools.h"

#include "ui/bingo/BingoTool.h"

namespace chancery {

QList<ui::Tool> studioTools() {
    return {
        ui::bingoTool(),
    };
}

} // namespace chancery
