#pragma once

#include "app/cli/Invocation.h"
#include "core/encounters/formats/Formats.h"
#include "core/encounters/tables/Tables.h"

/// What the verbs of `encounters` share: opening the campaign as their options say.
namespace chancery::cli {

struct OpenCatalog {
    encounters::OpenedCampaign source;
    encounters::Catalog catalog; ///< After `--where`.
    encounters::TableLayout layout;
};

struct OpenTables {
    encounters::OpenedCampaign source;
    QList<encounters::TableSet> sets; ///< One, unless `--each` asks for more.
    QString onlyLocation;             ///< That of `--at`, as the campaign spells it.

    /// The first set, with only the tables of `--at` if that was given.
    encounters::TableSet chosen() const;
};

/// `--die`, `--overflow`, `--where`, and those for reading a file.
QList<Option> catalogOptions();
Option whenOption();
/// All of those, and `--at`.
QList<Option> tableOptions();

Result<encounters::OpenedCampaign> openArgument(const Invocation& call);
Result<OpenCatalog> openCatalog(const Invocation& call);
Result<OpenTables> openTables(const Invocation& call);

/// For a command that would change an import.
Diagnostic importIsNeverChanged(const QString& path);

} // namespace chancery::cli
