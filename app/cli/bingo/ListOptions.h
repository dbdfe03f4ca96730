#pragma once

#include "app/cli/Invocation.h"
#include "core/bingo/formats/Formats.h"

/// The options that all bingo commands share, which say how to read the list.
namespace chancery::cli {

QList<Option> listOptions();
QString listPath(const Invocation& call);
bingo::ReadOptions readOptions(const Invocation& call);
/// The list, with the warnings of its file not yet reported.
Result<bingo::GoalList> readList(const Invocation& call, const QString& path, const bingo::ReadOptions& options);
/// Follows `--by`, `--size` and `--free-centre`. Returns the errors.
Diagnostics shapeBoards(const Invocation& call, bingo::GoalList& list);

} // namespace chancery::cli
