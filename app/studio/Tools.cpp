#include "app/studio/Tools.h"

#include "app/stock/CampaignStock.h"
#include "ui/bingo/BingoTool.h"
#include "ui/dice/DiceTool.h"
#include "ui/encounters/EncountersTool.h"
#include "ui/rooms/RoomsTool.h"
#include "ui/worlds/WorldsTool.h"

namespace chancery {

QList<ui::Tool> studioTools() {
    return {
        ui::roomsTool(), ui::bingoTool(), ui::encountersTool(), ui::diceTool(), ui::worldsTool(readCampaignStock),
    };
}

} // namespace chancery
