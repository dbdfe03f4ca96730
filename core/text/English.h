#pragma once

#include <QStringList>

/// Plurals, articles and counts for the names of things. A name in another script is left as it is.
namespace chancery::text {

/// "wolves", "tins of tea". A name that is plural already stays so.
QString pluralOf(const QString& name);
/// "an owl", "some water". A plural, a name with a capital and one that has its article already get none.
QString withArticle(const QString& name);

enum class Language { English, Other };

/// "a wolf", "four wolves". An empty `plural` is made by rule. Another language gets "Wolf", and "4 Wölfe" or
/// "Wolf ×4", by whether a plural is given.
QString counted(qint64 count, const QString& name, const QString& plural, Language language);

/// A guess from the commonest words and the letters used. Text that gives no sign is taken for English.
Language languageOf(const QStringList& texts);

} // namespace chancery::text
