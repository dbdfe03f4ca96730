#include "core/bingo/generators/Dealer.h"
#include "core/bingo/generators/Exclusions.h"
#include "core/bingo/generators/FairSearch.h"

#include <cmath>

namespace chancery::bingo {
namespace {

/// Amounts become whole numbers, as finely as the search can hold them.
std::vector<FairGoal> fairGoalsOf(const Catalogue& catalogue) {
    double largest = 0;
    for (const Catalogue::Entry& entry : catalogue.goals)
        largest = std::max(largest, std::abs(entry.amount.value_or(0)));
    double scale = 1e6;
    while (largest * scale > FairGoal::largestAmount)
        scale /= 10;

    const Exclusions exclusions(catalogue.list);
    std::vector<FairGoal> goals;
    goals.reserve(catalogue.goals.size());
    for (const Catalogue::Entry& entry : catalogue.goals)
        goals.push_back({std::llround(entry.amount.value_or(0) * scale), entry.types, exclusions.bans[goals.size()]});
    return goals;
}

class FairDealer final : public Dealer {
public:
    explicit FairDealer(const Catalogue& catalogue)
        : Dealer(catalogue), m_search(fairGoalsOf(catalogue), catalogue.geometry) {}

private:
    Outcome fill(SeedRandom& random, QStringView /*seed*/) override {
        const Geometry& geometry = m_catalogue.geometry;
        if (std::ssize(m_catalogue.goals) < geometry.goals())
            return Fault{Fault::Cause::TooFewGoals, static_cast<int>(m_catalogue.goals.size())};
        if (!m_search.run(static_cast<std::uint64_t>(std::ldexp(random.next(), 52))))
            return Fault{Fault::Cause::TooManyExclusions};

        for (int square = 0; square < geometry.squares(); ++square) {
            if (!geometry.isFree(square))
                m_deal.rows[square] = m_search.goalOn(square);
        }
        return std::nullopt;
    }

    FairSearch m_search;
};

} // namespace

std::unique_ptr<Dealer> fairDealer(const Catalogue& catalogue) {
    return std::make_unique<FairDealer>(catalogue);
}

} // namespace chancery::bingo
