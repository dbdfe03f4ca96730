#include "core/bingo/generators/Dealer.h"

#include <numeric>

namespace chancery::bingo {
namespace {

class FixedDealer final : public Dealer {
public:
    using Dealer::Dealer;

private:
    Outcome fill(SeedRandom& /*random*/, QStringView /*seed*/) override {
        std::iota(m_deal.rows.begin(), m_deal.rows.end(), 0);
        return std::nullopt;
    }
};

/// `simple`, and `simple-alttp`, which takes only one goal that finishes the game.
class SimpleDealer final : public Dealer {
public:
    explicit SimpleDealer(const Catalogue& catalogue)
        : Dealer(catalogue), m_isAlttp(catalogue.list.generator == Generator::SimpleAlttp) {
        for (const Catalogue::Entry& entry : catalogue.goals)
            m_isFinish.push_back(m_isAlttp && entry.text.startsWith("Finish"));
        m_finishes = std::count(m_isFinish.begin(), m_isFinish.end(), true);
    }

private:
    Outcome fill(SeedRandom& random, QStringView /*seed*/) override {
        const qsizetype count = m_catalogue.list.goals.size();
        const Geometry& geometry = m_catalogue.geometry;
        if (!m_isAlttp && count < geometry.goals())
            return Fault{Fault::Cause::TooFewGoals, static_cast<int>(count)};
        qsizetype admissible = count;
        bool hasFinish = false;
        for (int square = 0; square < geometry.squares(); ++square) {
            if (geometry.isFree(square))
                continue;
            if (admissible == 0)
                return Fault{Fault::Cause::TooFewGoals, square};
            const int row = draw(random, square, hasFinish);
            if (goal(row).isNull)
                return Fault{Fault::Cause::NullGoal, square, noTier, row};
            if (m_isAlttp && !m_catalogue.list.goals[row].entry.isString())
                return Fault{Fault::Cause::NotText, square, noTier, row};
            m_deal.rows[square] = row;
            admissible -= m_isFinish[row] ? m_finishes : 1;
            hasFinish = hasFinish || m_isFinish[row];
        }
        return std::nullopt;
    }

    int draw(SeedRandom& random, int square, bool hasFinish) {
        for (;;) {
            const int row = random.pick(std::ssize(m_isFinish));
            const bool isUsed = std::ranges::find(m_deal.rows, row) != m_deal.rows.end();
            if (!isUsed && !(hasFinish && m_isFinish[row]))
                return row;
            if (isExplaining())
                notePassed(square, row,
                           isUsed ? Tr::tr("it is already on the board")
                                  : Tr::tr("the board already has a goal that begins with \"Finish\""));
        }
    }

    bool m_isAlttp;
    std::vector<bool> m_isFinish;
    qsizetype m_finishes = 0;
};

class LadxDealer final : public Dealer {
public:
    explicit LadxDealer(const Catalogue& catalogue) : Dealer(catalogue) {
        NameTable groups;
        for (const Goal& each : catalogue.list.goals) {
            m_groups.push_back(each.entry.contains("group") ? groups.add(each.entry["group"]) : noGroup);
        }
        const auto null = std::ranges::find_if(catalogue.goals, &Catalogue::Entry::isNull);
        m_firstNull = null == catalogue.goals.end() ? noGoal : static_cast<int>(null - catalogue.goals.begin());
    }

private:
    static constexpr int noGroup = -1;

    Outcome fill(SeedRandom& random, QStringView /*seed*/) override {
        m_pool.resize(m_groups.size());
        std::iota(m_pool.begin(), m_pool.end(), 0);
        for (int square = 0; square < squareCount; ++square) {
            if (m_pool.empty())
                return Fault{Fault::Cause::TooFewGoals, square};
            const int place = random.pick(std::ssize(m_pool));
            const int row = m_pool[place];
            const int group = m_groups[row];
            if (goal(row).isNull || (group != noGroup && m_firstNull != noGoal))
                return Fault{Fault::Cause::NullGoal, square, noTier, goal(row).isNull ? row : m_firstNull};
            m_deal.rows[square] = row;
            m_pool.erase(m_pool.begin() + place);
            if (group == noGroup)
                continue;
            const auto removed = std::erase_if(m_pool, [&](int other) { return m_groups[other] == group; });
            if (isExplaining() && removed > 0)
                note(square, Tr::tr("It ruled out %n other goal(s) of its group.", nullptr, static_cast<int>(removed)));
        }
        return std::nullopt;
    }

    std::vector<int> m_groups;
    std::vector<int> m_pool;
    int m_firstNull = noGoal;
};

} // namespace

std::unique_ptr<Dealer> fixedDealer(const Catalogue& catalogue) {
    return std::make_unique<FixedDealer>(catalogue);
}

std::unique_ptr<Dealer> simpleDealer(const Catalogue& catalogue) {
    return std::make_unique<SimpleDealer>(catalogue);
}

std::unique_ptr<Dealer> ladxDealer(const Catalogue& catalogue) {
    return std::make_unique<LadxDealer>(catalogue);
}

} // namespace chancery::bingo
