#pragma once

#include <QStringList>

namespace chancery::text {

/// What names are compared by: `Open_sea`, `open sea` and `OPEN-SEA` have one key.
QString keyOf(const QString& name);

/// Those of `known` that `name` may be a slip for, the nearest first.
QStringList likelyMeanings(const QString& name, const QStringList& known);
/// The few of `known` that are nearest to `name`, however far that is.
QStringList nearestNames(const QString& name, const QStringList& known);

} // namespace chancery::text
