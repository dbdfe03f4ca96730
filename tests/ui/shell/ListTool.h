#pragma once

#include "ui/common/Editor.h"

namespace chancery::test {

/// The least of tools, for testing the shell: the table "list" over a `ListDocument`. The fields "name", "text" and
/// "tag" are bound to its first row, and "die" is a view setting. The export "slow" ends once PATH.go exists.
ui::Tool listTool(const QString& examplePath);

} // namespace chancery::test
