#pragma once

#include "ui/common/Workspace.h"

namespace chancery::test {

/// The least of tools, for testing the shell: a table of two columns, "list", saved as CSV. The format "names" loses
/// the second column, and a file named *.import is never saved over.
ui::Tool listTool(const QString& examplePath);

} // namespace chancery::test
