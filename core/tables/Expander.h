#pragma once

#include "core/common/Diagnostic.h"
#include "core/tables/Book.h"
#include "core/text/Directives.h"

#include <functional>

namespace chancery::tables {

/// Of one text. A call past any of them gives "…".
constexpr int deepestCall = 20;
constexpr int mostCalls = 1000;
constexpr qsizetype longestExpansion = 20'000;

/// Rolls on a table that is not in the book, such as a location's. Nothing if the name is unknown there too.
using RollElsewhere = std::function<std::optional<text::Template>(const QString& name, random::Random& random)>;

/// Expands a text, and each entry that it calls for in turn. A call is one draw, followed by those of the entry.
/// Reaching a limit gives the warning `expansion-limit`. An unknown table, or dice that are refused, are errors.
Result<QString> expand(const text::Template& text, const Book& book, random::Random& random,
                       const RollElsewhere& elsewhere = {}, text::Scope* scope = nullptr);

} // namespace chancery::tables
