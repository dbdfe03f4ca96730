#include "core/bingo/generators/Dealer.h"

namespace chancery::bingo {
namespace {

constexpr Squares<int> isaacTiers{2, 3, 1, 1, 2, 3, 1, 2, 2, 1, 1, 2, 4, 2, 1, 2, 1, 2, 1, 3, 1, 2, 1, 3, 2};

class IsaacDealer final : public Dealer {
public:
    using Dealer::Dealer;

private:
    Outcome fill(SeedRandom& random, QStringView /*seed*/) override {
        m_deal.difficulties = isaacTiers;
        m_isTypeUsed.assign(m_catalogue.types.size(), false);
        const auto isAdmissible = [this](int row) {
            return goal(row).types.empty() || !m_isTypeUsed[goal(row).types.front()];
        };
        for (int square = 0; square < squareCount; ++square) {
            const int tier = isaacTiers[square];
            if (const Outcome fault = needTier(tier, square))
                return fault;
            const std::vector<int>& rows = m_catalogue.tiers[tier].rows;
            if (std::ranges::none_of(rows, isAdmissible))
                return Fault{Fault::Cause::TooFewGoals, square, tier};
            int row = rows[random.pick(std::ssize(rows))];
            for (; !isAdmissible(row); row = rows[random.pick(std::ssize(rows))]) {
                if (isExplaining())
                    notePassed(square, row, sharedTypes(square, row, true));
            }
            if (goal(row).isNull)
                return Fault{Fault::Cause::NullGoal, square, tier, row};
            m_deal.rows[square] = row;
            for (const int type : goal(row).types)
                m_isTypeUsed[type] = true;
        }
        return std::nullopt;
    }

    std::vector<bool> m_isTypeUsed;
};

} // namespace

std::unique_ptr<Dealer> isaacDealer(const Catalogue& catalogue) {
    return std::make_unique<IsaacDealer>(catalogue);
}

int isaacSquares(int tier) {
    return static_cast<int>(std::ranges::count(isaacTiers, tier));
}

} // namespace chancery::bingo
