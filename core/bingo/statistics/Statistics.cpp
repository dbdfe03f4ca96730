#include "core/bingo/statistics/Statistics.h"

#include "core/bingo/Board.h"
#include "core/bingo/generators/Dealer.h"
#include "core/bingo/generators/SynerGen.h"
#include "core/bingo/statistics/Fairness.h"

#include <QElapsedTimer>

#include <atomic>
#include <mutex>
#include <thread>

namespace chancery::bingo {
namespace {

constexpr qsizetype failuresKept = 20;

/// One thread's counts. Its seeds come in rising order.
class Tally {
public:
    explicit Tally(const Catalogue& catalogue)
        : m_catalogue(catalogue), m_dealer(makeDealer(catalogue)), m_fairness(catalogue),
          m_goals(catalogue.goals.size()), m_types(catalogue.types.size()) {
        NameTable texts;
        for (std::size_t row = 0; row < m_goals.size(); ++row) {
            const Catalogue::Entry& entry = catalogue.goals[row];
            m_goals[row].text = texts.add(entry.text);
            m_goals[row].isTooLong = codePoints(entry.text) > longestName;
            std::vector<int>& types = m_goals[row].types = entry.types;
            std::ranges::sort(types);
            types.erase(std::unique(types.begin(), types.end()), types.end());
        }
        m_textSeeds.resize(texts.size(), -1);
        if (catalogue.list.shape() == Shape::Keyed)
            m_rules.emplace(catalogue);
    }

    void run(int seed, const std::stop_token& stop) {
        std::array<char16_t, 10> digits{};
        auto first = digits.end();
        for (int rest = seed; rest > 0 || first == digits.end(); rest /= 10)
            *--first = static_cast<char16_t>(u'0' + rest % 10);
        Outcome fault = m_dealer->deal(QStringView(first, digits.end()), stop);
        const Deal& deal = m_dealer->last();
        for (int square = 0; square < std::ssize(deal.rows) && !fault; ++square) {
            if (deal.rows[square] != noGoal && m_goals[deal.rows[square]].isTooLong)
                fault = Fault{Fault::Cause::NameTooLong, square, noTier, deal.rows[square]};
        }
        if (deal.largestPool > 10'000)
            m_boostRunaway.add(seed);
        if (!fault) {
            countBoard(seed, deal.rows);
        } else if (!stop.stop_requested()) { // The stop may have been its cause.
            m_failures[fault->id()].add(seed);
            if (std::ssize(m_firstFaults) < failuresKept)
                m_firstFaults.emplace_back(seed, *fault);
        }
    }

    const FairnessTally& fairness() const { return m_fairness; }

    void addTo(Statistics& total) const {
        const auto merge = [](std::optional<Share>& into, const Share& share) {
            into = into.value_or(Share());
            into->add(share);
        };
        total.boards += m_boards;
        for (auto each = m_failures.cbegin(); each != m_failures.cend(); ++each) {
            total.failures.add(*each);
            total.failuresById[each.key()].add(*each);
        }
        for (const auto& [seed, fault] : m_firstFaults)
            total.firstFailures.append({seed, fault.describe(m_catalogue)});
        for (qsizetype row = 0; row < total.goals.size(); ++row) {
            total.goals[row].boards.add(m_goals[row].boards);
            for (const int type : m_goals[row].types)
                total.types[type].squares += m_goals[row].squares;
        }
        total.repeatedGoal.add(m_repeatedGoal);
        total.repeatedText.add(m_repeatedText);
        if (m_catalogue.avoidsClashes())
            merge(total.typeClash, m_typeClash);
        if (m_rules) {
            merge(total.excludeBroken, m_excludeBroken);
            merge(total.limitBroken, m_limitBroken);
            merge(total.boostRunaway, m_boostRunaway);
        }
    }

private:
    // Each `seed` stamps the board that the fields beside it describe, which saves clearing them.
    struct GoalCount {
        int seed = -1;
        int text = 0;
        bool isTooLong = false;
        Share boards;
        qint64 squares = 0;
        std::vector<int> types; ///< Each once.
    };
    struct TypeUse {
        int seed = -1;
        int squares = 0;
    };

    void countBoard(int seed, const std::vector<int>& rows) {
        ++m_boards;
        bool repeatsGoal = false;
        bool repeatsText = false;
        for (const int row : rows) {
            if (row == noGoal)
                continue;
            GoalCount& goal = m_goals[row];
            ++goal.squares;
            repeatsText |= std::exchange(m_textSeeds[goal.text], seed) == seed;
            if (std::exchange(goal.seed, seed) == seed)
                repeatsGoal = true;
            else
                goal.boards.add(seed);
        }
        const auto count = [seed](Share& share, bool isShown) {
            if (isShown)
                share.add(seed);
        };
        count(m_repeatedGoal, repeatsGoal);
        count(m_repeatedText, repeatsText);
        m_fairness.countGap(seed, rows);
        count(m_typeClash, m_avoidsClashes && m_fairness.countClashes(seed, rows));
        count(m_excludeBroken, m_rules && breaksExclusion(seed, rows));
        count(m_limitBroken, m_rules && breaksLimit(seed, rows));
    }

    TypeUse& use(int type, int seed) {
        if (m_types[type].seed != seed)
            m_types[type] = {seed};
        return m_types[type];
    }

    bool breaksExclusion(int seed, const std::vector<int>& rows) const {
        return std::ranges::any_of(rows, [&](int row) {
            return std::ranges::any_of(m_rules->goals[row].excludes, [&](int other) {
                return other != row && m_rules->isGoal(other) && m_goals[other].seed == seed;
            });
        });
    }

    bool breaksLimit(int seed, const std::vector<int>& rows) {
        double score = 0;
        for (const int row : rows) {
            score += m_rules->goals[row].score;
            for (const int type : m_goals[row].types) {
                if (++use(type, seed).squares > m_rules->typeLimits[type])
                    return true;
            }
        }
        return score > m_rules->budget + 1e-9;
    }

    const Catalogue& m_catalogue;
    bool m_avoidsClashes = m_catalogue.avoidsClashes();
    std::unique_ptr<Dealer> m_dealer;
    FairnessTally m_fairness;
    std::optional<SynerGenRules> m_rules;
    std::vector<GoalCount> m_goals;
    std::vector<TypeUse> m_types;
    std::vector<int> m_textSeeds;
    qint64 m_boards = 0;
    QMap<const char*, Share> m_failures;
    std::vector<std::pair<int, Fault>> m_firstFaults;
    Share m_repeatedGoal, m_repeatedText, m_typeClash, m_excludeBroken, m_limitBroken, m_boostRunaway;
};

class ProgressClock {
public:
    explicit ProgressClock(const RunOptions& options) : m_report(options.progress) { m_timer.start(); }

    void tick(qint64 done) {
        if (m_report && m_timer.hasExpired(100)) {
            m_timer.start();
            m_report(done);
        }
    }

private:
    std::function<void(qint64)> m_report;
    QElapsedTimer m_timer;
};

void tallyNatively(Statistics& total, const Catalogue& catalogue, const RunOptions& options,
                   const std::stop_token& stop) {
    constexpr qint64 batch = 64;
    for (int type = 0; type < catalogue.types.size(); ++type)
        total.types.append({plainText(catalogue.types.name(type))});
    std::atomic<qint64> taken = 0;
    std::mutex merging;
    FairnessTally fairness(catalogue);
    const auto work = [&](ProgressClock clock) {
        Tally tally(catalogue);
        for (qint64 start = 0; !stop.stop_requested() && (start = taken.fetch_add(batch)) < total.range.size();) {
            clock.tick(start);
            for (qint64 i = start; i < std::min(start + batch, total.range.size()) && !stop.stop_requested(); ++i)
                tally.run(static_cast<int>(total.range.first + i), stop);
        }
        const std::scoped_lock lock(merging);
        tally.addTo(total);
        fairness.add(tally.fairness());
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < options.threads && thread * batch < total.range.size(); ++thread)
        helpers.emplace_back(work, ProgressClock({}));
    work(ProgressClock(options));
    helpers.clear(); // Waits for them.
    fairness.describeIn(total);
}

/// A script's goals can be told apart only by their names.
void tallyScript(Statistics& total, const Catalogue& catalogue, const RunOptions& options,
                 const std::stop_token& stop) {
    BoardMaker maker(catalogue.list, stop);
    FairnessTally fairness(catalogue);
    ProgressClock clock(options);
    for (qint64 i = 0; i < total.range.size(); ++i) {
        clock.tick(i);
        const int seed = static_cast<int>(total.range.first + i);
        Result<Board> board = maker.deal(QString::number(seed));
        if (stop.stop_requested())
            break;
        QStringList names = board ? board->names() : QStringList();
        if (const auto longOne =
                std::ranges::find_if(names, [](const QString& name) { return codePoints(name) > longestName; });
            longOne != names.end())
            board = Fault{Fault::Cause::NameTooLong, static_cast<int>(longOne - names.begin())}.describe(catalogue);
        if (!board) {
            total.failures.add(seed);
            total.failuresById[board.diagnostics.first().id].add(seed);
            if (total.firstFailures.size() < failuresKept)
                total.firstFailures.append({seed, board.diagnostics.first()});
            if (maker.isSpent())
                break;
            continue;
        }
        ++total.boards;
        fairness.countGap(seed, rowsOf(*board));
        if (names.removeDuplicates() > 0)
            total.repeatedText.add(seed);
        for (const QString& name : std::as_const(names)) {
            const auto known = std::ranges::find(total.goals, name, &GoalFrequency::name);
            (known != total.goals.end() ? *known : total.goals.emplace_back(GoalFrequency{noGoal, name}))
                .boards.add(seed);
        }
    }
    fairness.describeIn(total);
}

bool isExpectedOnBoards(const GoalList& list, const Goal& goal) {
    if (goal.entry.isNull() || list.script)
        return false;
    auto [easiest, hardest] = tiersInUse(list);
    if (isSrl(list.generator) && list.mode == u"short")
        hardest = 13;
    return !list.hasTiers() || (goal.tier >= easiest && goal.tier <= hardest && !isUnreachable(list, goal));
}

} // namespace

qsizetype codePoints(const QString& text) {
    return text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
}

QList<GoalFrequency> Statistics::commonestFirst() const {
    QList<GoalFrequency> sorted = goals;
    sorted.removeIf([](const GoalFrequency& goal) { return !goal.isExpected && goal.boards.count == 0; });
    std::ranges::stable_sort(sorted, {}, [](const GoalFrequency& goal) { return -goal.boards.count; });
    return sorted;
}

QList<GoalFrequency> Statistics::neverChosen() const {
    QList<GoalFrequency> unseen = goals;
    unseen.removeIf(
        [this](const GoalFrequency& goal) { return boards == 0 || !goal.isExpected || goal.boards.count > 0; });
    return unseen;
}

Statistics gatherStatistics(const GoalList& whole, const RunOptions& options, const std::stop_token& stop) {
    const InPlay inPlay(whole);
    const GoalList& list = inPlay.list();
    const Catalogue catalogue(list);
    Statistics total{.range = options.range};
    for (int row = 0; row < list.goals.size(); ++row)
        total.goals.append({row, catalogue.goals[row].text, {}, isExpectedOnBoards(list, list.goals[row])});
    if (list.script)
        tallyScript(total, catalogue, options, stop);
    else
        tallyNatively(total, catalogue, options, stop);
    std::ranges::sort(total.firstFailures, {}, &FailingSeed::seed);
    total.firstFailures = total.firstFailures.mid(0, failuresKept);
    for (FailingSeed& failure : total.firstFailures)
        failure.error = inPlay.inWhole({failure.error}).first();
    for (GoalFrequency& goal : total.goals)
        goal.row = inPlay.wholeRow(goal.row);
    for (ClashingPair& pair : total.clashingPairs) {
        pair.row = inPlay.wholeRow(pair.row);
        pair.otherRow = inPlay.wholeRow(pair.otherRow);
    }
    total.types.removeIf([](const TypeFrequency& type) { return type.squares == 0; });
    std::ranges::stable_sort(total.types, std::greater(), &TypeFrequency::squares);
    return total;
}

QList<Headline> headlines(const Statistics& statistics) {
    QList<Headline> lines{{"failingSeeds", Tr::tr("Failing seeds"), statistics.failures, statistics.seeds()}};
    const auto add = [&](const char* id, const QString& title, const std::optional<Share>& share) {
        if (share)
            lines.append({id, title, *share, statistics.boards});
    };
    add("repeatedGoal", Tr::tr("Repeated goal"), statistics.repeatedGoal);
    add("repeatedText", Tr::tr("Repeated text"), statistics.repeatedText);
    add("typeClash", Tr::tr("Type clash on a line"), statistics.typeClash);
    add("excludeBroken", Tr::tr("Exclusion broken"), statistics.excludeBroken);
    add("limitBroken", Tr::tr("Limit broken"), statistics.limitBroken);
    return lines;
}

QString Change::textOf(double figure) const {
    return isShare ? percentText(figure) : numberText(figure);
}

QList<Change> changesBetween(const Statistics& before, const Statistics& after) {
    QList<Change> changes;
    if (before.lineGap && after.lineGap) {
        changes.append(
            {"medianGap", Tr::tr("Median gap between lines"), before.lineGap->median, after.lineGap->median});
        changes.append({"largestGap", Tr::tr("Largest gap"), before.lineGap->largest, after.lineGap->largest});
    }

    const auto shareOf = [](const Headline& line) {
        return static_cast<double>(line.share.count) / static_cast<double>(line.outOf);
    };
    const QList<Headline> earlier = headlines(before);
    for (const Headline& line : headlines(after)) {
        const auto old = std::ranges::find(earlier, line.id, &Headline::id);
        if (old != earlier.end() && old->outOf > 0 && line.outOf > 0)
            changes.append({line.id, line.title, shareOf(*old), shareOf(line), true});
    }
    changes.append({"neverChosen", Tr::tr("Goals never chosen"), static_cast<double>(before.neverChosen().size()),
                    static_cast<double>(after.neverChosen().size())});
    return changes;
}

QString shareText(qint64 count, qint64 outOf) {
    return outOf == 0 ? QString(u'–') : percentText(static_cast<double>(count) / static_cast<double>(outOf));
}

std::pair<int, int> tiersInUse(const GoalList& list) {
    const int last = infoOf(list.generator).tiers;
    if (!isSrl(list.generator))
        return {1, last};
    if (list.mode == u"short" && list.generator != Generator::SrlV8)
        return {1, list.generator == Generator::SrlV8Subtypes ? 15 : 13};
    return {list.mode == u"long" ? 13 : 1, last};
}

bool isUnreachable(const GoalList& list, const Goal& goal) {
    if (!list.hasTiers() || goal.tier == noTier)
        return false;
    const Json& time = goal.entry["time"];
    return goal.tier == 0 || goal.tier > infoOf(list.generator).tiers ||
           (list.generator == Generator::Oot && time.isNumber() && !isTimeReachable(time.toDouble(), list.mode));
}

} // namespace chancery::bingo
