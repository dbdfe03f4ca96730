#include "core/bingo/generators/Dealer.h"

#include <cmath>

namespace chancery::bingo {
namespace {

struct OotProfile {
    double lineMinimum;
    double lineMaximum;
    double singleMaximum;
    int firstOffset;
    int lastOffset;
    double minutesPerDifficulty;
};

OotProfile ootProfile(const QString& mode) {
    if (mode == u"short")
        return {-3, 3, 3.75, 1, 2, 0.5};
    if (mode == u"blackout")
        return {-10, 10, 4.5, 2, 6, 0.75};
    if (mode == u"short_blackout")
        return {-4, 4, 3.75, 2, 6, 0.5};
    return {-3, 7, 3.75, 1, 2, 0.75};
}

/// Which of a type's values on a line count: by default, all but the largest.
struct SynergyFilter {
    bool isDescending = false;
    int count = -1; ///< The first so many; if negative, all but the last so many.

    static SynergyFilter parse(const QString& text) {
        if (!text.startsWith("min") && !text.startsWith("max"))
            return {};
        const double count = text.section(u' ', 1, 1).toDouble();
        return {text.startsWith("max"), std::isnan(count) ? 0 : static_cast<int>(std::clamp(count, -99.0, 99.0))};
    }
    int kept(int values) const { return count < 0 ? std::max(0, values + count) : std::min(values, count); }
};

class OotDealer final : public Dealer {
public:
    explicit OotDealer(const Catalogue& catalogue)
        : Dealer(catalogue), m_profile(ootProfile(catalogue.list.mode)),
          m_isBlackout(catalogue.list.mode == u"blackout"), m_types(catalogue.types.size()) {
        const Json& settings = body(catalogue.list);
        for (int type = 0; type < catalogue.types.size(); ++type)
            m_types[type].index = arrayIndex(catalogue.types.name(type).toString());
        for (const JsonMember& filter : settings["synfilters"].members()) {
            if (const int type = catalogue.types.find(filter.key); type >= 0)
                m_types[type].filter = SynergyFilter::parse(filter.value.toString());
        }
        m_hasRowTypes = settings.contains("rowtypes");
        for (const JsonMember& rowType : settings["rowtypes"].members()) {
            m_rowTypes.add(rowType.key);
            m_thresholds.push_back(rowType.value.toDouble());
        }
        readGoals();
        m_thresholds.resize(m_rowTypes.size());
    }

private:
    static constexpr double tooMuch = 100;

    struct Minutes {
        int name;
        double value;
    };
    struct Timed {
        int row;
        int id;
        double time;
        double weight;
        std::vector<Minutes> types, subtypes, rowTypes;
    };
    struct Type {
        SynergyFilter filter;
        std::optional<quint32> index; ///< JavaScript visits such names first, which changes how sums round.
        int count = 0;
        std::array<double, 2 * boardSide> values{}; ///< Of the goals being scored, in rising order.
    };
    struct Seat {
        const Timed* goal;
        double target;
    };
    struct Ranked {
        double rank;
        const Timed* goal;
    };

    void readGoals() {
        const auto minutes = [](const Json& object, const auto& idOf) {
            QStringList keys;
            for (const JsonMember& member : object.members())
                keys << member.key;
            std::vector<Minutes> all;
            for (const int i : javaScriptOrder(keys))
                all.push_back({idOf(keys[i]), object.members()[i].value.toDouble()});
            return all;
        };
        const auto typeId = [this](const QString& name) { return m_catalogue.types.find(name); };
        const auto rowTypeId = [this](const QString& name) { return m_rowTypes.add(name); };
        NameTable ids;
        for (int tier = 1; tier < std::ssize(m_catalogue.tiers) && !m_fault; ++tier) {
            if (!m_catalogue.tiers[tier].exists)
                m_fault = Fault{Fault::Cause::MissingTier, -1, tier};
        }
        for (const Catalogue::Tier& tier : m_catalogue.tiers) {
            for (const int row : tier.rows) {
                const GoalEntry& entry = m_catalogue.list.goals[row].entry;
                if (!m_fault && (entry["id"].toString().isEmpty() || !entry["time"].isNumber()))
                    m_fault =
                        Fault{entry.isNull() ? Fault::Cause::NullGoal : Fault::Cause::NoIdOrTime, -1, noTier, row};
                m_goals.push_back({row, ids.add(entry["id"]), entry["time"].toDouble(), entry["weight"].toDouble(),
                                   minutes(entry["types"], typeId), minutes(entry["subtypes"], typeId),
                                   minutes(entry["rowtypes"], rowTypeId)});
            }
        }
        std::ranges::stable_sort(
            m_goals, {}, [&ids](const Timed& each) { return std::pair(each.time, ids.name(each.id).toString()); });
    }

    Outcome fill(SeedRandom& random, QStringView seed) override {
        if (m_fault)
            return m_fault;
        m_deal.difficulties = srlDifficulties(seed, m_catalogue.list.mode == u"long" ? Length::Long : Length::Normal);
        m_lacksRowTypes = false;
        int stuckAt = 0;
        while (beginAttempt(100)) {
            m_placed = {};
            const Squares<int> order = fillOrder(random, m_deal.difficulties);
            const auto stuck = std::ranges::find_if(order, [&](int square) { return !fillSquare(random, square); });
            if (m_lacksRowTypes)
                return Fault{Fault::Cause::NoRowTypes};
            if (stuck == order.end())
                return std::nullopt;
            stuckAt = *stuck;
        }
        return Fault{Fault::Cause::OutOfAttempts, stuckAt};
    }

    double target(int square) const { return m_deal.difficulties[square] * m_profile.minutesPerDifficulty; }

    bool fillSquare(SeedRandom& random, int square) {
        for (int offset = m_profile.firstOffset; offset <= m_profile.lastOffset; ++offset) {
            const auto first = std::ranges::lower_bound(m_goals, target(square) - offset, {}, &Timed::time);
            const auto last = std::ranges::upper_bound(m_goals, target(square) + offset, {}, &Timed::time);
            m_ranked.clear();
            for (const Timed& candidate : std::span(first, last)) {
                double rank = candidate.weight;
                for (int draw = 0; draw < 4; ++draw)
                    rank += random.next();
                m_ranked.push_back({rank - 2, &candidate});
            }
            std::ranges::sort(m_ranked, [](const Ranked& a, const Ranked& b) {
                return a.rank != b.rank ? a.rank > b.rank : a.goal < b.goal;
            });
            if (isExplaining())
                note(square,
                     Tr::tr("Goals within %1 of %2 minutes: %3.").arg(offset).arg(target(square)).arg(m_ranked.size()));
            for (const Ranked& each : m_ranked) {
                if (fits(square, *each.goal)) {
                    m_placed[square] = each.goal;
                    m_deal.rows[square] = each.goal->row;
                    return true;
                }
            }
        }
        return false;
    }

    bool fits(int square, const Timed& candidate) {
        const auto refuse = [&](const auto& reason) {
            if (isExplaining())
                notePassed(square, candidate.row, reason());
            return false;
        };
        if (std::ranges::any_of(m_placed, [&](const Timed* placed) { return placed && placed->id == candidate.id; }))
            return refuse([] { return Tr::tr("its id is already on the board"); });
        for (const Timed* placed : m_placed) {
            if (m_isBlackout && placed &&
                typeScore(std::array{Seat{&candidate, 0}, Seat{placed, 0}}).value_or(tooMuch) >= tooMuch)
                return refuse(
                    [&] { return Tr::tr("it overlaps too much with %1").arg(quoted(goal(placed->row).text)); });
        }
        for (const int line : linesThrough[square]) {
            std::array<Seat, boardSide> seats{};
            std::size_t count = 0;
            for (const int other : lineSquares[line]) {
                if (m_placed[other])
                    seats[count++] = {m_placed[other], target(other)};
            }
            seats[count++] = {&candidate, target(square)};
            const double score = lineScore(std::span(seats).first(count));
            if (score < m_profile.lineMinimum)
                return refuse([&] { return Tr::tr("a line would take %1 minutes too long").arg(-score); });
            if (score > m_profile.lineMaximum)
                return refuse([&] {
                    return score == tooMuch ? Tr::tr("it overlaps too much with a goal on its line")
                                            : Tr::tr("a line would be %1 minutes too quick").arg(score);
                });
        }
        return true;
    }

    double lineScore(std::span<const Seat> seats) {
        const std::optional<double> types = typeScore(seats);
        if (!types)
            return tooMuch;
        double total = *types;
        if (seats.size() == boardSide)
            addRowTypes(seats, total);
        for (const Seat& seat : seats)
            total += seat.target - seat.goal->time;
        return total;
    }

    /// Nothing if a single value is over the maximum.
    std::optional<double> typeScore(std::span<const Seat> seats) {
        gatherValues(seats);
        double total = 0;
        bool isOver = false;
        for (const int name : m_named) {
            Type& type = m_types[name];
            for (int i = 0, kept = type.filter.kept(type.count); i < kept; ++i) {
                const double value = type.values[type.filter.isDescending ? type.count - 1 - i : i];
                isOver = isOver || value > m_profile.singleMaximum;
                total += value;
            }
            type.count = 0;
        }
        return isOver ? std::nullopt : std::optional(total);
    }

    void gatherValues(std::span<const Seat> seats) {
        const auto insert = [](Type& type, double value) {
            int place = type.count++;
            for (; place > 0 && type.values[place - 1] > value; --place)
                type.values[place] = type.values[place - 1];
            type.values[place] = value;
        };
        m_named.clear();
        bool hasIndex = false;
        for (const Seat& seat : seats) {
            for (const Minutes& each : seat.goal->types) {
                Type& type = m_types[each.name];
                if (type.count == 0)
                    m_named.push_back(each.name);
                hasIndex = hasIndex || type.index;
                insert(type, each.value);
            }
        }
        for (const Seat& seat : seats) {
            for (const Minutes& each : seat.goal->subtypes) {
                if (m_types[each.name].count > 0)
                    insert(m_types[each.name], each.value);
            }
        }
        if (hasIndex)
            std::ranges::stable_sort(m_named, {}, [this](int name) { return m_types[name].index.value_or(~0U); });
    }

    void addRowTypes(std::span<const Seat> seats, double& total) {
        for (const Minutes& rowType : seats.front().goal->rowTypes) {
            double cost = 0;
            const bool isOnAll = std::ranges::all_of(seats, [&](const Seat& seat) {
                const auto found = std::ranges::find(seat.goal->rowTypes, rowType.name, &Minutes::name);
                const bool isFound = found != seat.goal->rowTypes.end();
                cost += isFound ? found->value : 0;
                return isFound;
            });
            m_lacksRowTypes = m_lacksRowTypes || (isOnAll && !m_hasRowTypes);
            if (const double threshold = m_thresholds[rowType.name]; isOnAll && threshold > cost && threshold != 0)
                total += threshold > 0 ? threshold - cost : cost - threshold;
        }
    }

    OotProfile m_profile;
    bool m_isBlackout;
    bool m_hasRowTypes = false;
    std::vector<Timed> m_goals; ///< By time, then by id.
    std::vector<Type> m_types;
    NameTable m_rowTypes;
    std::vector<double> m_thresholds;
    Outcome m_fault; ///< One that every seed has.

    Squares<const Timed*> m_placed{};
    std::vector<Ranked> m_ranked;
    std::vector<int> m_named;
    bool m_lacksRowTypes = false;
};

} // namespace

std::unique_ptr<Dealer> ootDealer(const Catalogue& catalogue) {
    return std::make_unique<OotDealer>(catalogue);
}

bool isTimeReachable(double time, const QString& mode) {
    const OotProfile profile = ootProfile(mode);
    const int easiest = mode == u"long" ? 13 : 1;
    return time >= easiest * profile.minutesPerDifficulty - profile.lastOffset &&
           time <= squareCount * profile.minutesPerDifficulty + profile.lastOffset;
}

} // namespace chancery::bingo
