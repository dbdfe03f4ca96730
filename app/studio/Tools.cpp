#include "app/studio/Tools.h"

#include "ui/bingo/BingoTool.h"
#include "ui/encounters/EncountersTool.h"

namespace chancery {

QList<ui::Tool> studioTools() {
    return {
        ui::bingoTool(),
        ui::encountersTool(),
    };
}

} // namespace chancery
