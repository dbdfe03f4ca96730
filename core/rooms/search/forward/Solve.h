#pragma once

#include "core/rooms/search/sokoban/Solver.h"

namespace chancery::rooms::search {

using sokoban::Want;

Solution solvePosition(const Puzzle& puzzle, const Position& start, Want want, const SearchOptions& options,
                       Runtime& runtime);
FirstPushes solveFirstPushes(const Puzzle& puzzle, const Position& start, const SearchOptions& options,
                             Runtime& runtime);

} // namespace chancery::rooms::search
