#include "core/text/Names.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace chancery::text {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours.
qsizetype editDistance(QStringView from, QStringView to) {
    constexpr qsizetype longestCompared = 64;
    from = from.left(longestCompared);
    to = to.left(longestCompared);
    std::array<qsizetype, longestCompared + 1> older{};
    std::array<qsizetype, longestCompared + 1> old{};
    std::array<qsizetype, longestCompared + 1> row{};
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= from.size(); ++i) {
        older = std::exchange(old, row);
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (from[i - 1] != to[j - 1])});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row[to.size()];
}

QStringList byDistance(const QString& name, const QStringList& known, bool onlyLikely) {
    const QString key = keyOf(name);
    QList<std::pair<qsizetype, qsizetype>> distances;
    for (qsizetype i = 0; i < known.size(); ++i) {
        const QString other = keyOf(known[i]);
        const qsizetype distance = editDistance(key, other);
        const qsizetype shorter = std::min(key.size(), other.size());
        const bool isContained = shorter >= 3 && (key.contains(other) || other.contains(key));
        if (!onlyLikely || isContained || distance <= std::min<qsizetype>(3, (shorter + 2) / 4))
            distances.append({distance, i});
    }
    std::sort(distances.begin(), distances.end());
    QStringList names;
    for (const auto& distance : distances.mid(0, 3))
        names << known[distance.second];
    return names;
}

} // namespace

QString keyOf(const QString& name) {
    QString key = name.normalized(QString::NormalizationForm_C).toLower();
    for (QChar& character : key) {
        if (character == u'‘' || character == u'’')
            character = u'\'';
        else if (character == u'_' || character == u'-' || character == u'–' || character == u'—')
            character = u' ';
    }
    return std::move(key).simplified();
}

QStringList likelyMeanings(const QString& name, const QStringList& known) {
    return byDistance(name, known, true);
}

QStringList nearestNames(const QString& name, const QStringList& known) {
    const QStringList likely = likelyMeanings(name, known);
    return likely.isEmpty() ? byDistance(name, known, false) : likely;
}

} // namespace chancery::text
