#include "core/bingo/generators/SynerGen.h"

#include "core/bingo/generators/Dealer.h"

namespace chancery::bingo {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

Squares<int> synerGenNumbers(SeedRandom& random) {
    std::array high{0, 1, 2, 3, 4};
    std::array low = high;
    for (int steps = random.pick(6); steps > 0; --steps)
        std::next_permutation(high.begin() + 2, high.end());
    for (int steps = random.pick(24); steps > 0; --steps)
        std::next_permutation(low.begin() + 1, low.end());
    const int turns = random.pick(4);
    const bool isFlipped = random.pick(2) == 1;
    const int dx = random.pick(5);
    const int dy = random.pick(5);

    Squares<int> numbers{};
    for (int square = 0; square < squareCount; ++square) {
        int row = isFlipped ? 4 - square / 5 : square / 5;
        int column = square % 5;
        for (int turn = 0; turn < turns; ++turn)
            row = std::exchange(column, 4 - row);
        const int y = (row + dy) % 5;
        const int x = (column + dx) % 5;
        numbers[square] = 5 * high[(x + 3 * y) % 5] + low[(3 * x + y) % 5] + 1;
    }
    return numbers;
}

/// The number of a square, or 0 if `value` is none.
int squareNumber(double value) {
    return value >= 1 && value <= squareCount && value == static_cast<int>(value) ? static_cast<int>(value) : 0;
}

class SynerGenDealer final : public Dealer {
public:
    explicit SynerGenDealer(const Catalogue& catalogue)
        : Dealer(catalogue), m_rules(catalogue), m_rowsOfType(catalogue.types.size()),
          m_rowsListing(m_rules.references.size()), m_marks(m_rules.references.size()) {
        QStringList keys;
        for (int row = 0; row < catalogue.list.goals.size(); ++row) {
            keys << catalogue.list.goals[row].key;
            if (!m_badGoal && !catalogue.list.goals[row].entry.isObject())
                m_badGoal = Fault{Fault::Cause::NotObject, -1, noTier, row};
            for (const int type : goal(row).types)
                m_rowsOfType[type].push_back(row);
            for (const int reference : m_rules.goals[row].synergy)
                m_rowsListing[reference].push_back(row);
            m_highestScore = std::max(m_highestScore, m_rules.goals[row].score);
        }
        const QList<int> order = javaScriptOrder(keys);
        m_firstPool.assign(order.begin(), order.end());
    }

private:
    using Rule = SynerGenRules::Rule;

    Outcome fill(SeedRandom& random, QStringView /*seed*/) override {
        if (m_badGoal)
            return m_badGoal;
        m_deal.difficulties = synerGenNumbers(random);
        m_pool = m_firstPool;
        m_reserve.clear();
        m_copies.assign(m_rules.goals.size(), 1);
        m_usesLeft = m_rules.typeLimits;
        m_budget = m_rules.budget;
        m_isClosed = {};
        for (int step = 0; step < squareCount; ++step) {
            const bool isRefilled = m_pool.empty();
            if (isRefilled)
                refill();
            if (m_pool.empty())
                return Fault{Fault::Cause::TooFewGoals, firstEmptySquare()};
            const int row = m_pool[random.pick(std::ssize(m_pool))];
            const int square = place(row);
            if (isExplaining())
                noteDraw(square, row, step, isRefilled);
            deleteCopies(row);
            countTypes(square, row);
            sweep(square, m_rules.goals[row]);
            if (!boost(square, m_rules.goals[row]))
                return Fault{Fault::Cause::PoolTooLarge, square, noTier, row};
        }
        return std::nullopt;
    }

    int firstEmptySquare() const {
        return static_cast<int>(std::ranges::find(m_deal.rows, noGoal) - m_deal.rows.begin());
    }

    void refill() {
        const auto isOpen = [this](double number) {
            return squareNumber(number) != 0 && !m_isClosed[squareNumber(number)];
        };
        moveIf(m_reserve, m_pool, [&](int row) {
            const double diff = m_rules.goals[row].diff;
            return squareNumber(diff) != 0 && (isOpen(diff - 1) || isOpen(diff + 1));
        });
        if (m_pool.empty())
            m_pool.swap(m_reserve);
    }

    int place(int row) {
        const double diff = m_rules.goals[row].diff;
        int square = firstEmptySquare();
        for (const double number : {diff, diff + 1, diff - 1}) {
            if (diff == 0 || squareNumber(number) == 0)
                continue;
            const auto wanted =
                std::ranges::find(m_deal.difficulties, squareNumber(number)) - m_deal.difficulties.begin();
            if (m_deal.rows[wanted] == noGoal) {
                square = static_cast<int>(wanted);
                break;
            }
        }
        m_deal.rows[square] = row;
        m_isClosed[diff == 0 ? m_deal.difficulties[square] : squareNumber(diff)] = true;
        return square;
    }

    /// Bingosync deletes while it iterates, so it misses the entry after each one that it deletes.
    void deleteCopies(int row) {
        auto kept = std::ranges::find(m_pool, row);
        if (m_copies[row] == 1) {
            m_pool.erase(kept);
            m_copies[row] = 0;
            return;
        }
        bool isMissed = false;
        for (auto each = kept; each != m_pool.end(); ++each) {
            isMissed = *each == row && !isMissed;
            if (isMissed)
                --m_copies[row];
            else
                *kept++ = *each;
        }
        m_pool.erase(kept, m_pool.end());
    }

    void countTypes(int square, int row) {
        for (const int type : goal(row).types) {
            if (--m_usesLeft[type] > 0)
                continue;
            const std::size_t before = m_reserve.size();
            withMarks(m_rowsOfType[type], [this] { setAsideMarked(); });
            if (isExplaining() && m_reserve.size() > before)
                note(square, Tr::tr("It used up the type %1, which set aside %2.")
                                 .arg(quoted(plainText(m_catalogue.types.name(type))), reserveNames(before)));
        }
    }

    void sweep(int square, const Rule& rule) {
        m_budget -= rule.score;
        const std::size_t before = m_reserve.size();
        if (rule.diff != 0 || m_highestScore > m_budget) {
            withMarks(rule.excludes, [&] {
                moveIf(m_pool, m_reserve, [&](int row) {
                    const Rule& other = m_rules.goals[row];
                    return m_marks[row] > 0 || other.score > m_budget || (rule.diff != 0 && other.diff == rule.diff);
                });
            });
        } else if (!rule.excludes.empty()) {
            withMarks(rule.excludes, [this] { setAsideMarked(); });
        }
        if (isExplaining() && m_reserve.size() > before)
            note(square,
                 Tr::tr("Its exclusions, its Diff or the score budget set aside %1.").arg(reserveNames(before)));
    }

    bool boost(int square, const Rule& rule) {
        constexpr std::size_t largestAllowed = 1'000'000;
        const std::size_t before = m_pool.size();
        for (const int reference : rule.synergy) {
            const auto appendMarked = [this] {
                for (std::size_t i = 0, size = m_pool.size(); i < size && m_pool.size() <= largestAllowed; ++i) {
                    const int row = m_pool[i];
                    m_copies[row] += m_marks[row];
                    for (int copy = 0; copy < m_marks[row]; ++copy)
                        m_pool.push_back(row);
                }
            };
            const bool isHeld = m_rules.isGoal(reference) && m_copies[reference] > 0;
            withMarks(isHeld ? std::span(&reference, 1) : std::span<const int>(m_rowsListing[reference]), appendMarked);
            m_deal.largestPool = std::max<qsizetype>(m_deal.largestPool, std::ssize(m_pool));
            if (m_pool.size() > largestAllowed)
                return false;
        }
        if (isExplaining() && m_pool.size() > before)
            note(square, Tr::tr("Its synergies added %n entr(y|ies) to the pool.", nullptr,
                                static_cast<int>(m_pool.size() - before)));
        return true;
    }

    /// Counts each of `references` in `m_marks` while `work` runs.
    void withMarks(std::span<const int> references, const auto& work) {
        for (const int reference : references)
            ++m_marks[reference];
        work();
        for (const int reference : references)
            m_marks[reference] = 0;
    }

    void setAsideMarked() {
        moveIf(m_pool, m_reserve, [marks = m_marks.data()](int row) { return marks[row] > 0; });
    }

    static void moveIf(std::vector<int>& from, std::vector<int>& to, const auto& isMoved) {
        auto kept = std::find_if(from.begin(), from.end(), isMoved);
        for (const int row : std::span(kept, from.end())) {
            if (isMoved(row))
                to.push_back(row);
            else
                *kept++ = row;
        }
        from.erase(kept, from.end());
    }

    void noteDraw(int square, int row, int step, bool isRefilled) {
        if (isRefilled)
            note(square, Tr::tr("The pool had run dry, so goals that had been set aside came back."));
        note(square, Tr::tr("It was draw %1 of 25, with %2 of the %3 entries in the pool.")
                         .arg(step + 1)
                         .arg(std::ranges::count(m_pool, row))
                         .arg(m_pool.size()));
    }

    QString reserveNames(std::size_t from) const {
        constexpr qsizetype mostNamed = 8;
        QStringList names;
        for (std::size_t i = from; i < m_reserve.size() && names.size() <= mostNamed; ++i) {
            if (const QString name = quoted(goal(m_reserve[i]).text); !names.contains(name))
                names << (names.size() < mostNamed ? name : Tr::tr("and more"));
        }
        return names.join(", ");
    }

    SynerGenRules m_rules;
    std::vector<std::vector<int>> m_rowsOfType;
    std::vector<std::vector<int>> m_rowsListing; ///< For each reference, the goals that have it as a synergy.
    std::vector<int> m_firstPool;
    double m_highestScore = -unlimited;
    Outcome m_badGoal;

    std::vector<int> m_pool;
    std::vector<int> m_reserve;
    std::vector<int> m_copies; ///< Of each goal, in the pool and the reserve together.
    std::vector<int> m_marks;
    std::vector<double> m_usesLeft;
    std::array<bool, squareCount + 1> m_isClosed{}; ///< By number.
    double m_budget = 0;
};

} // namespace

SynerGenRules::SynerGenRules(const Catalogue& catalogue)
    : typeLimits(catalogue.types.size(), unlimited), budget(catalogue.list.frame["maxScore"].toDouble(unlimited)) {
    for (const Goal& goal : catalogue.list.goals)
        references.add(goal.key);
    for (const Goal& goal : catalogue.list.goals) {
        goals.push_back({goal.entry["Diff"].toDouble(), goal.entry["Score"].toDouble(),
                         references.addAll(goal.entry["Excludes"].items()),
                         references.addAll(goal.entry["Synergy"].items())});
    }
    for (const JsonMember& declared : catalogue.list.frame["bingoTypes"].members()) {
        if (const int type = catalogue.types.find(declared.key); type >= 0)
            typeLimits[type] = declared.value["Max"].toDouble(defaultTypeLimit);
    }
}

std::unique_ptr<Dealer> synerGenDealer(const Catalogue& catalogue) {
    return std::make_unique<SynerGenDealer>(catalogue);
}

} // namespace chancery::bingo
