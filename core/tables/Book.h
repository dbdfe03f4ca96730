#pragma once

#include "core/random/Random.h"
#include "core/text/Template.h"

#include <QHash>

#include <algorithm>
#include <numeric>

/// Named, weighted tables whose entries call each other with `{table:Name}`.
namespace chancery::tables {

/// One draw: the first weight whose running total exceeds it. The total must be above 0.
template <class Weight>
qsizetype weightedPick(const QList<Weight>& weights, random::Random& random) {
    qint64 left = random.integer(0, std::accumulate(weights.begin(), weights.end(), qint64{0}) - 1);
    return std::ranges::find_if(weights, [&left](Weight weight) { return (left -= weight) < 0; }) - weights.begin();
}

struct Table {
    QString name;
    QList<text::Template> entries;
    QList<qint64> weights; ///< One for each entry. With 0 it is kept and never picked.

    void add(const text::Template& entry, qint64 weight = 1);
    /// Whether some entry has a weight.
    bool canBeRolled() const;
};

/// Tables in the order of their first mention. Names are compared by `text::keyOf`.
class Book {
public:
    /// The table of this name, which is begun if there is none yet.
    Table& open(const QString& name);

    const QList<Table>& tables() const { return m_tables; }
    QStringList names() const;
    /// -1 if there is none.
    int indexOf(const QString& name) const;

private:
    QList<Table> m_tables;
    QHash<QString, int> m_byKey;
    QHash<QString, int> m_bySpelling; ///< Spares most calls the making of a key.
};

} // namespace chancery::tables
