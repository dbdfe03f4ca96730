#include "core/bingo/update/Diff.h"

#include <algorithm>
#include <span>
#include <vector>

namespace chancery::bingo {
namespace {

using Matches = QList<std::pair<int, int>>;

/// Myers's algorithm. After `d` differences, `reach[d][j]` is how far into `before` a path with `j` removals gets.
Matches shortestEdit(std::span<const QString> before, std::span<const QString> after) {
    constexpr int mostDifferences = 4000;
    std::vector<std::vector<int>> reach;
    const auto cameByAdding = [&reach](int d, int j) {
        return j == 0 || (j < d && reach[d - 1][j - 1] < reach[d - 1][j]);
    };
    const auto startOf = [&](int d, int j) {
        if (d == 0)
            return 0;
        return cameByAdding(d, j) ? reach[d - 1][j] : reach[d - 1][j - 1] + 1;
    };
    const auto traceBack = [&](int d, int j) {
        Matches matches;
        for (; d >= 0; --d) {
            for (int x = reach[d][j] - 1; x >= startOf(d, j); --x)
                matches.prepend({x, x + d - 2 * j});
            j -= d > 0 && !cameByAdding(d, j) ? 1 : 0;
        }
        return matches;
    };

    for (int d = 0; d <= mostDifferences; ++d) {
        reach.emplace_back(d + 1);
        for (int j = 0; j <= d; ++j) {
            int x = startOf(d, j);
            int y = x + d - 2 * j;
            for (; x < std::ssize(before) && y < std::ssize(after) && before[x] == after[y]; ++y)
                ++x;
            reach[d][j] = x;
            if (x >= std::ssize(before) && y >= std::ssize(after))
                return traceBack(d, j);
        }
    }
    return {};
}

QStringList linesWithEnds(const QString& text) {
    QStringList lines = text.split(u'\n');
    const QString last = lines.takeLast();
    for (QString& line : lines)
        line += u'\n';
    if (!last.isEmpty())
        lines << last + "\n\\ No newline at end of file\n";
    return lines;
}

struct DiffLine {
    QChar sign;
    QString text;
    int before = 0; ///< The lines of each text that precede it.
    int after = 0;
};

QList<DiffLine> diffLines(const QStringList& before, const QStringList& after) {
    Matches matches = commonItems(before, after);
    matches.append({static_cast<int>(before.size()), static_cast<int>(after.size())});
    QList<DiffLine> lines;
    int x = 0;
    int y = 0;
    for (const auto& [nextX, nextY] : std::as_const(matches)) {
        for (; x < nextX; ++x)
            lines.append({u'-', before[x], x, y});
        for (; y < nextY; ++y)
            lines.append({u'+', after[y], x, y});
        if (x < before.size())
            lines.append({u' ', before[x], x, y});
        ++x;
        ++y;
    }
    return lines;
}

QString hunkText(const QList<DiffLine>& lines) {
    const auto range = [&lines](int preceding, QChar otherSign) {
        const qsizetype count = lines.size() - std::ranges::count(lines, otherSign, &DiffLine::sign);
        return QString("%1,%2").arg(preceding + (count > 0 ? 1 : 0)).arg(count);
    };
    QString text = "@@ -" + range(lines.first().before, u'+') + " +" + range(lines.first().after, u'-') + " @@\n";
    for (const DiffLine& line : lines)
        text += line.sign + line.text;
    return text;
}

} // namespace

Matches commonItems(const QStringList& before, const QStringList& after) {
    const int shorter = static_cast<int>(std::min(before.size(), after.size()));
    Matches matches;
    int head = 0;
    for (; head < shorter && before[head] == after[head]; ++head)
        matches.append({head, head});
    int tail = 0;
    while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;

    const auto middleOf = [head, tail](const QStringList& items) {
        return std::span(items.constData() + head, items.size() - head - tail);
    };
    for (const auto& [x, y] : shortestEdit(middleOf(before), middleOf(after)))
        matches.append({head + x, head + y});
    for (; tail > 0; --tail)
        matches.append({static_cast<int>(before.size()) - tail, static_cast<int>(after.size()) - tail});
    return matches;
}

TextDiff unifiedDiff(const QString& path, const QString& before, const QString& after) {
    constexpr qsizetype context = 3;
    if (before == after)
        return {};

    const QList<DiffLine> lines = diffLines(linesWithEnds(before), linesWithEnds(after));
    TextDiff diff{"--- a/" + path + "\n+++ b/" + path + u'\n'};
    QList<std::pair<qsizetype, qsizetype>> hunks;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at].sign == u' ')
            continue;
        ++(lines[at].sign == u'+' ? diff.added : diff.removed);
        if (hunks.isEmpty() || at - context > hunks.last().second)
            hunks.append({std::max<qsizetype>(0, at - context), at});
        hunks.last().second = at + 1 + context;
    }
    for (const auto& [first, end] : std::as_const(hunks))
        diff.text += hunkText(lines.mid(first, end - first));
    return diff;
}

} // namespace chancery::bingo
