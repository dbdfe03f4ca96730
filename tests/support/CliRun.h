#pragma once

#include "app/cli/Command.h"
#include "core/common/Json.h"

namespace chancery::test {

struct CliRun {
    int status = 0;
    QString out;
    QString err;

    /// A line of `out`, or null if it is not JSON.
    Json json(int line = 0) const;
};

/// Runs `chancery-cli` in this process. `words` begin with the tool's name.
CliRun runCli(const cli::ToolCommands& tool, const QStringList& words, const QByteArray& input = {});

} // namespace chancery::test
