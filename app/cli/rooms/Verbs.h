#pragma once

#include "app/cli/Command.h"

namespace chancery::cli {

Status generateRoom(Invocation& call);
Status designRooms(Invocation& call);
Status solveRoom(Invocation& call);
Status hintWalls(Invocation& call);
/// `-map in.ccl [-o out.ccl] [-progress]`.
Status generateLikeRootBeer(Invocation& call);

Status packSet(Invocation& call);
Status checkLevels(Invocation& call);

Status listLevels(Invocation& call);
Status convertLevels(Invocation& call);
Status replayMoves(Invocation& call);

} // namespace chancery::cli
