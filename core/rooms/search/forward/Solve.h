#pragma once

#include "core/rooms/search/runtime/Runtime.h"

namespace chancery::rooms::search {

Solution solveShortest(const Puzzle& puzzle, const Position& start, const SearchOptions& options, Runtime& runtime);
FirstPushes solveFirstPushes(const Puzzle& puzzle, const Position& start, const SearchOptions& options,
                             Runtime& runtime);

} // namespace chancery::rooms::search
