#pragma once

#include "app/cli/Invocation.h"
#include "core/sheets/Roles.h"

/// The options with which a user overrules a reader of sheets.
namespace chancery::cli {

/// `--encoding`, `--column` and `--no-header`.
QList<Option> readChoiceOptions(const QList<sheets::RoleInfo>& roles);
/// Throws `UsageError` for an unknown encoding or role.
sheets::ReadChoices readChoices(const Invocation& call, const QList<sheets::RoleInfo>& roles);

} // namespace chancery::cli
