#pragma once

#include "core/common/Diagnostic.h"
#include "core/random/Random.h"
#include "core/text/English.h"
#include "core/text/Template.h"

#include <QHash>

#include <functional>

namespace chancery::text {

/// Gives the expanded text for `{table:name}`.
using TableCall = std::function<Result<QString>(const QString& name)>;

/// What the texts of one subject, such as a room, have in common.
struct Scope {
    Language language = Language::English;
    QHash<QString, QString> kept; ///< By the `keyOf` their names.
    qsizetype recalled = 0;       ///< The characters that `again` has given, which are limited.
};

/// Evaluates directives in the order of their closing braces, so even an option that is not picked makes its draws.
/// Tables are the exception: a choice that calls one picks first and expands only that option, and a comment calls
/// none. A choice that uses the scope picks first too. Without a scope, the text has one to itself.
/// Fails with `bad-directive` on a text with a fault, and on dice that are refused once they are expanded.
Result<QString> expand(const Template& text, random::Random& random, const TableCall& callTable = {},
                       Scope* scope = nullptr);
/// Reads the text by `Syntax::Strict`, and expands it.
Result<QString> expand(const QString& text, random::Random& random);

/// Every text that the pieces can give, if they are few and hold no dice or table.
std::optional<QStringList> possibleTexts(const Pieces& pieces);
/// Each `{table:…}` outside a comment, nested ones too.
Pieces tableCalls(const Pieces& pieces);
/// The source, with every call of the table `from` turned to `to`. The rest stays as it was written.
QString withTableRenamed(const Template& text, const QString& from, const QString& to);

QString capitalised(const QString& text);
/// Why `{again:name}` fails.
QString nothingKept(const QString& name);

} // namespace chancery::text
