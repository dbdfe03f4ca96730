#pragma once

#include <QStringList>

namespace chancery::bingo {

/// The positions of a longest run of items that both have in the same order. Where they differ in thousands of
/// places, only their common start and end are found.
QList<std::pair<int, int>> commonItems(const QStringList& before, const QStringList& after);

struct TextDiff {
    QString text; ///< In the unified form that `git apply` takes; empty if nothing differs.
    int added = 0;
    int removed = 0;
};
TextDiff unifiedDiff(const QString& path, const QString& before, const QString& after);

} // namespace chancery::bingo
