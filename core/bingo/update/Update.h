#pragma once

#include "core/bingo/GoalList.h"
#include "core/bingo/update/Diff.h"
#include "core/common/Format.h"

namespace chancery::bingo {

constexpr QStringView updateFormatId = u"update";
FormatInfo updateFormat();

/// A game file with a list's edits made in it, and nothing else changed.
struct Update {
    OutputFiles files;      ///< With paths inside a checkout of Bingosync. The test boards are among them.
    TextDiff diff;          ///< Of the scripts alone.
    QStringList otherGames; ///< Those that share the goal list, and so have new test boards too.
    QStringList sources;    ///< The files that were read.

    /// Refuses a folder in which a file would replace its source.
    Result<OutputFiles> filesIn(const QString& folder) const;
};

/// Runs the old script and the new, so it blocks for a while. The result has been read back, and gives `edited`.
Result<Update> updateGameFile(const GoalList& edited, const QString& basePath);

} // namespace chancery::bingo
