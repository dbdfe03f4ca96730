#pragma once

#include "core/bingo/checks/Places.h"
#include "core/bingo/generators/Catalogue.h"
#include "core/bingo/generators/Layout.h"
#include "core/common/Tr.h"

#include <memory>
#include <stop_token>

namespace chancery::bingo {

constexpr int noGoal = -1;

/// Why a seed gives no board. It is plain data, because a run of seeds may meet millions.
struct Fault {
    enum class Cause {
        BadSeed,
        BadList,
        NoRowTypes,
        TooFewGoals,
        TooManyExclusions,
        MissingTier,
        EmptyTier,
        NullGoal,
        NotText,
        NotObject,
        NoTypes,
        NoIdOrTime,
        Nameless,
        NoRange,
        NameTooLong,
        OutOfAttempts,
        PoolTooLarge,
    };

    Cause cause;
    int square = -1;
    int tier = noTier;
    int row = noGoal;

    /// One of the seven named errors, or "name-too-long".
    const char* id() const;
    Diagnostic describe(const Catalogue& catalogue) const;
};

using Outcome = std::optional<Fault>;

struct Deal {
    std::vector<int> rows;       ///< For each square; `noGoal` for a free centre.
    Squares<int> difficulties{}; ///< 0 where the generator has none. Those that have them deal only 5 × 5.
    int attempts = 0;
    qsizetype largestPool = 0;
};

/// The types on each line as bits: a test for clashes with no branch for the processor to guess wrong.
class LineBits {
public:
    TypeBits on(const LineSet& set) const {
        return m_lines[set.lines[0]] | m_lines[set.lines[1]] | m_lines[set.lines[2]] | m_lines[set.lines[3]];
    }
    void add(const TypeBits& bits, const LineSet& set) {
        for (const int line : set.lines)
            m_lines[line] |= bits;
    }

private:
    std::array<TypeBits, lineCount> m_lines;
};

inline bool haveCommonBit(const TypeBits& first, const TypeBits& second) {
    return (first & second) != TypeBits();
}

/// Deals boards from one catalogue, which must outlive it. It keeps scratch space, so each thread needs its own.
class Dealer {
public:
    explicit Dealer(const Catalogue& catalogue) : m_catalogue(catalogue) {}
    virtual ~Dealer() = default;

    /// The board is then `last()`. A stop request ends retries early, as if they had run out.
    Outcome deal(QStringView seed, const std::stop_token& stop = {});
    const Deal& last() const { return m_deal; }
    /// Deals the last seed again, telling for each square what was passed over and why.
    QList<QStringList> explain(QStringView seed);

protected:
    /// Fills every square.
    virtual Outcome fill(SeedRandom& random, QStringView seed) = 0;

    /// Clears the board, unless `most` attempts have been made.
    bool beginAttempt(int most);
    const Catalogue::Entry& goal(int row) const { return m_catalogue.goals[row]; }
    Outcome needTier(int tier, int square) const;

    /// Whether to spend time on `note`.
    bool isExplaining() const { return m_explainedAttempt == m_deal.attempts; }
    void note(int square, const QString& text);
    void notePassed(int square, int row, const QString& reason);
    /// Names the placed goals that have a type in common with this one, on the square's lines or anywhere.
    QString sharedTypes(int square, int row, bool isAnywhere = false) const;

    const Catalogue& m_catalogue;
    Deal m_deal;

private:
    int m_explainedAttempt = -1;
    QList<QStringList> m_notes;
    const std::stop_token* m_stop = nullptr;
};

std::unique_ptr<Dealer> makeDealer(const Catalogue& catalogue);

std::unique_ptr<Dealer> fixedDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> simpleDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> ladxDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> fairDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> isaacDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> srlDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> synerGenDealer(const Catalogue& catalogue);
std::unique_ptr<Dealer> ootDealer(const Catalogue& catalogue);

/// A type that both goals have, or that one has as a type and the other as a subtype.
std::optional<int> commonType(const Catalogue::Entry& first, const Catalogue::Entry& second);

/// How many squares of an Isaac board come from a tier.
int isaacSquares(int tier);
/// Whether the time of an OoT goal lies in the widest window of some square.
bool isTimeReachable(double time, const QString& mode);

} // namespace chancery::bingo
