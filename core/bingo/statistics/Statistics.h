#pragma once

#include "core/bingo/GoalList.h"

#include <QMap>

#include <functional>
#include <stop_token>

namespace chancery::bingo {

constexpr qsizetype longestName = 255; ///< In code points: all that a square on Bingosync holds.
qsizetype codePoints(const QString& text);

struct SeedRange {
    static constexpr int highest = std::numeric_limits<int>::max(); ///< As on Bingosync.

    int first = 1;
    int last = 1000;

    qint64 size() const { return qint64(last) - first + 1; }
    bool operator==(const SeedRange&) const = default;
};

/// How many seeds show something, and the lowest that does.
struct Share {
    qint64 count = 0;
    int firstSeed = SeedRange::highest;

    void add(int seed) { add({1, seed}); }
    void add(const Share& other) {
        count += other.count;
        firstSeed = std::min(firstSeed, other.firstSeed);
    }
    bool operator==(const Share&) const = default;
};

struct GoalFrequency {
    int row = -1; ///< -1 for a name that only a script knows.
    QString name;
    Share boards;
    bool isExpected = true; ///< False where the generator cannot be expected to choose it.

    bool operator==(const GoalFrequency&) const = default;
};

struct TypeFrequency {
    QString name;
    qint64 squares = 0;

    bool operator==(const TypeFrequency&) const = default;
};

/// Over the boards, the largest total of a row, column or diagonal less the smallest.
struct LineGap {
    QString measure;
    qint64 boards = 0; ///< Those on which every goal has a number.
    double median = 0;
    double largest = 0;
    int seedOfLargest = 0;
    double medianLine = 0;

    bool operator==(const LineGap&) const = default;
};

struct ClashingPair {
    int row = 0;
    int otherRow = 0;
    QString name;
    QString otherName;
    QString type;
    Share boards;

    bool operator==(const ClashingPair&) const = default;
};

struct ClashingType {
    QString name;
    Share boards;

    bool operator==(const ClashingType&) const = default;
};

struct FailingSeed {
    int seed = 0;
    Diagnostic error;

    bool operator==(const FailingSeed&) const = default;
};

struct Statistics {
    SeedRange range;
    qint64 boards = 0;
    Share failures;
    QMap<QString, Share> failuresById;
    QList<FailingSeed> firstFailures; ///< The lowest twenty.
    QList<GoalFrequency> goals;       ///< In the order of the list.
    QList<TypeFrequency> types;       ///< The commonest first.
    Share repeatedGoal;
    Share repeatedText;
    std::optional<Share> typeClash; ///< For tiered lists and `fair`; the next three are for SynerGen.
    std::optional<Share> excludeBroken;
    std::optional<Share> limitBroken;
    std::optional<Share> boostRunaway;
    std::optional<LineGap> lineGap;
    QList<ClashingPair> clashingPairs; ///< The twenty commonest, and likewise the types.
    QList<ClashingType> clashingTypes;

    qint64 seeds() const { return boards + failures.count; }
    bool isComplete() const { return seeds() == range.size(); }
    QList<GoalFrequency> commonestFirst() const;
    QList<GoalFrequency> neverChosen() const;
    bool operator==(const Statistics&) const = default;
};

struct RunOptions {
    SeedRange range;
    int threads = 1;
    /// Told the number of seeds done about ten times a second, on the calling thread.
    std::function<void(qint64)> progress;
};

/// The result does not depend on the number of threads. After a stop it covers the seeds that were done.
Statistics gatherStatistics(const GoalList& whole, const RunOptions& options = {}, const std::stop_token& stop = {});

/// A line of the summary that the window and the command line both show.
struct Headline {
    QString id; ///< Its key in JSON.
    QString title;
    Share share;
    qint64 outOf = 0;
};
QList<Headline> headlines(const Statistics& statistics);

/// A figure of the summary, before and after an edit.
struct Change {
    QString id;
    QString title;
    double before = 0;
    double after = 0;
    bool isShare = false; ///< From 0 to 1.

    QString textOf(double figure) const;
};
/// Every figure that both have, changed or not.
QList<Change> changesBetween(const Statistics& before, const Statistics& after);

/// "12.5%", or a dash for a share of nothing.
QString shareText(qint64 count, qint64 outOf);

/// The tiers that the generator may look at in the list's mode.
std::pair<int, int> tiersInUse(const GoalList& list);
bool isUnreachable(const GoalList& list, const Goal& goal);

} // namespace chancery::bingo
