#include "core/bingo/generators/Dealer.h"

namespace chancery::bingo {
namespace {

constexpr int topSrlTier = 25;

/// The types placed on each line, so that a candidate is scored without visiting the other squares.
class TypeLedger {
public:
    explicit TypeLedger(int types) : m_uses(types) {}

    void clear() {
        for (const int type : m_touched)
            m_uses[type] = {};
        m_touched.clear();
    }

    void add(const Catalogue::Entry& goal, const LineSet& lines) {
        int weight = 2;
        for (const int type : goal.types) {
            Use& use = touch(type);
            use.typeLines |= lines.mask;
            for (const int line : lines) {
                ++use.counts[line];
                use.weights[line] += weight;
            }
            weight = 1;
        }
        for (const int subtype : goal.subtypes)
            touch(subtype).subtypeLines |= lines.mask;
    }

    /// Each pair of equal types scores 1, and 1 more for each of the two that is its goal's first.
    qint64 overlap(const Catalogue::Entry& goal, const LineSet& lines) const {
        qint64 total = 0;
        bool isFirst = true;
        for (const int type : goal.types) {
            if (const Use& use = m_uses[type]; (use.typeLines & lines.mask) != 0) {
                for (const int line : lines)
                    total += use.weights[line] + (isFirst ? use.counts[line] : 0);
            }
            isFirst = false;
        }
        return total;
    }

    bool clashes(const Catalogue::Entry& goal, const LineSet& lines) const {
        unsigned met = 0;
        for (const int type : goal.types)
            met |= m_uses[type].typeLines | m_uses[type].subtypeLines;
        for (const int subtype : goal.subtypes)
            met |= m_uses[subtype].typeLines;
        return (met & lines.mask) != 0;
    }

private:
    struct Use {
        unsigned typeLines = 0;
        unsigned subtypeLines = 0;
        std::array<int, lineCount> counts{};
        std::array<int, lineCount> weights{};
    };

    Use& touch(int type) {
        Use& use = m_uses[type];
        if ((use.typeLines | use.subtypeLines) == 0)
            m_touched.push_back(type);
        return use;
    }

    std::vector<Use> m_uses;
    std::vector<int> m_touched;
};

class SrlDealer : public Dealer {
public:
    explicit SrlDealer(const Catalogue& catalogue)
        : Dealer(catalogue), m_length(lengthOf(catalogue.list.mode)), m_ledger(catalogue.types.size()) {}

protected:
    /// The first goal examined that has the lowest synergy.
    struct Best {
        int row = noGoal;
        qint64 synergy = std::numeric_limits<qint64>::max();

        void consider(int candidate, qint64 itsSynergy) {
            if (itsSynergy < synergy)
                *this = {candidate, itsSynergy};
        }
    };

    void noteCompromise(int square, const Best& best) {
        if (isExplaining() && best.synergy > 0)
            note(square,
                 Tr::tr("Every goal examined had some synergy, so the first with the least (%1) was taken after all.")
                     .arg(best.synergy));
    }

    void place(int square, int row) {
        m_deal.rows[square] = row;
        m_ledger.add(goal(row), linesThrough[square]);
    }

    void noteSynergy(int square, int row, qint64 synergy, const QString& reason) {
        notePassed(square, row, Tr::tr("%1 (synergy %2)").arg(reason).arg(synergy));
    }

    /// Shuffles a tier into `m_shuffled`.
    Outcome shuffleTier(SeedRandom& random, int tier, int square) {
        if (!m_catalogue.tiers[tier].exists)
            return Fault{Fault::Cause::MissingTier, square, tier};
        m_shuffled = m_catalogue.tiers[tier].rows;
        random.shuffle(std::span(m_shuffled));
        return std::nullopt;
    }

    Outcome needCandidate(qsizetype place, int tier, int square) const {
        if (m_shuffled.empty())
            return Fault{Fault::Cause::EmptyTier, square, tier};
        if (goal(m_shuffled[place]).isNull)
            return Fault{Fault::Cause::NullGoal, square, tier, m_shuffled[place]};
        return std::nullopt;
    }

    Length m_length;
    TypeLedger m_ledger;
    std::vector<int> m_shuffled;
};

class SrlV5Dealer final : public SrlDealer {
public:
    using SrlDealer::SrlDealer;

private:
    Outcome fill(SeedRandom& random, QStringView seed) override {
        const bool areBitsEnough = std::cmp_less_equal(m_catalogue.types.size(), TypeBits().size()) && !isExplaining();
        m_deal.difficulties = srlDifficulties(seed, m_length);
        m_ledger.clear();
        m_squaresInLedger = 0;
        LineBits placed;
        for (int square = 0; square < squareCount; ++square) {
            const int tier = m_deal.difficulties[square];
            const std::vector<int>& rows = m_catalogue.tiers[tier].rows;
            if (rows.empty())
                return needTier(tier, square);
            const std::size_t start = random.pick(std::ssize(rows));
            int row = areBitsEnough ? firstWithoutSynergy(rows, start, placed.on(linesOf(square))) : noGoal;
            if (row == noGoal)
                row = leastSynergy(rows, start, square);
            if (goal(row).isNull) // It has no types, so a search that reaches it ends on it.
                return Fault{Fault::Cause::NullGoal, square, tier, row};
            m_deal.rows[square] = row;
            placed.add(goal(row).bits, linesOf(square));
        }
        return std::nullopt;
    }

    const LineSet& linesOf(int square) const {
        static constexpr LineSet wholeBoard{{}, 1, 1}; // Blackout treats the board as one line.
        return m_isBlackout ? wholeBoard : linesThrough[square];
    }

    /// The usual case, which needs no scores.
    int firstWithoutSynergy(const std::vector<int>& rows, std::size_t next, const TypeBits& taken) const {
        for (std::size_t examined = 0; examined < rows.size(); ++examined) {
            if (!haveCommonBit(goal(rows[next]).bits, taken))
                return rows[next];
            next = next + 1 == rows.size() ? 0 : next + 1;
        }
        return noGoal;
    }

    int leastSynergy(const std::vector<int>& rows, std::size_t start, int square) {
        for (; m_squaresInLedger < square; ++m_squaresInLedger)
            m_ledger.add(goal(m_deal.rows[m_squaresInLedger]), linesOf(m_squaresInLedger));
        Best best;
        for (std::size_t examined = 0; examined < rows.size() && best.synergy > 0; ++examined) {
            const int row = rows[(start + examined) % rows.size()];
            const qint64 synergy = m_ledger.overlap(goal(row), linesOf(square));
            best.consider(row, synergy);
            if (isExplaining() && synergy > 0)
                noteSynergy(square, row, synergy, sharedTypes(square, row, m_isBlackout));
        }
        noteCompromise(square, best);
        return best.row;
    }

    bool m_isBlackout = m_catalogue.list.generator == Generator::SrlV5Blackout;
    int m_squaresInLedger = 0;
};

class SrlV8Dealer final : public SrlDealer {
public:
    explicit SrlV8Dealer(const Catalogue& catalogue) : SrlDealer(catalogue) {
        for (const Goal& each : catalogue.list.goals) {
            const QString child = each.entry["child"].toString();
            m_children.push_back(child == u"yes" ? Child::Yes : child == u"no" ? Child::No : Child::Unsaid);
        }
    }

private:
    enum class Child { Yes, No, Unsaid };
    struct Line {
        int placed = 0;
        int children = 0;
        bool hasTypes = false;
    };

    Outcome fill(SeedRandom& random, QStringView seed) override {
        m_deal.difficulties = srlDifficulties(seed, m_length);
        m_ledger.clear();
        m_lines = {};
        for (const int square : fillOrder(random, m_deal.difficulties)) {
            Best best;
            if (const Outcome fault = search(random, square, best))
                return fault;
            noteCompromise(square, best);
            place(square, best.row);
            for (const int line : linesThrough[square]) {
                ++m_lines[line].placed;
                m_lines[line].children += m_children[best.row] == Child::Yes;
                m_lines[line].hasTypes |= goal(best.row).hasTypes;
            }
        }
        return std::nullopt;
    }

    Outcome search(SeedRandom& random, int square, Best& best) {
        const LineSet& lines = linesThrough[square];
        int tier = m_deal.difficulties[square];
        Outcome fault = shuffleTier(random, tier, square);
        for (qsizetype next = 0; !fault && best.synergy > 0;) {
            if (const Outcome lack = needCandidate(next, tier, square))
                return lack;
            const int row = m_shuffled[next++];
            if (!goal(row).hasTypes && std::ranges::any_of(lines, [this](int line) { return m_lines[line].hasTypes; }))
                return Fault{Fault::Cause::NoTypes, square, tier, row};
            const qint64 overlap = m_ledger.overlap(goal(row), lines);
            const qint64 synergy = overlap + childPenalty(row, lines);
            best.consider(row, synergy);
            if (isExplaining() && synergy > 0)
                noteSynergy(square, row, synergy,
                            overlap > 0 ? sharedTypes(square, row) : Tr::tr("it breaks the child rule on a line"));
            if (next < std::ssize(m_shuffled))
                continue;
            if (tier == topSrlTier)
                break;
            fault = shuffleTier(random, ++tier, square); // Even if the search is over: it takes draws.
            next = 0;
        }
        return fault;
    }

    int childPenalty(int row, const LineSet& lines) const {
        const auto isPenalised = [&](int index) {
            const Line& line = m_lines[index];
            return m_length == Length::Short ? m_children[row] == Child::No || line.children < line.placed
                                             : m_children[row] == Child::Yes && line.children == boardSide - 1;
        };
        return 3 * static_cast<int>(std::ranges::count_if(lines, isPenalised));
    }

    std::vector<Child> m_children;
    std::array<Line, lineCount> m_lines;
};

class SrlSubtypesDealer final : public SrlDealer {
public:
    using SrlDealer::SrlDealer;

private:
    Outcome fill(SeedRandom& random, QStringView seed) override {
        // The first square filled is of the top tier, whose last goal fails an attempt: a lone goal fails them all.
        const bool isHopeless = m_length != Length::Short && m_catalogue.tiers[topSrlTier].rows.size() == 1;
        m_deal.difficulties = srlDifficulties(seed, m_length);
        Outcome fault;
        while (beginAttempt(isHopeless ? 1 : 10'000)) {
            fault = attempt(random);
            if (!fault || fault->cause != Fault::Cause::OutOfAttempts)
                break;
        }
        return fault;
    }

    Outcome attempt(SeedRandom& random) {
        m_ledger.clear();
        for (const int square : fillOrder(random, m_deal.difficulties)) {
            if (const Outcome fault = fillSquare(random, square))
                return fault;
        }
        return std::nullopt;
    }

    Outcome fillSquare(SeedRandom& random, int square) {
        int tier = m_deal.difficulties[square];
        const int lastTier = std::min(tier + 2, topSrlTier);
        Outcome fault = shuffleTier(random, tier, square);
        for (qsizetype next = 0; !fault;) {
            if (const Outcome lack = needCandidate(next, tier, square))
                return lack;
            const int row = m_shuffled[next++];
            if (next == std::ssize(m_shuffled)) {
                if (tier == lastTier)
                    return Fault{Fault::Cause::OutOfAttempts, square, m_deal.difficulties[square]};
                fault = shuffleTier(random, ++tier, square);
                next = 0;
            }
            if (!m_ledger.clashes(goal(row), linesThrough[square])) {
                place(square, row);
                break;
            }
            if (isExplaining())
                notePassed(square, row, sharedTypes(square, row));
        }
        return fault;
    }
};

} // namespace

std::unique_ptr<Dealer> srlDealer(const Catalogue& catalogue) {
    if (catalogue.list.generator == Generator::SrlV8)
        return std::make_unique<SrlV8Dealer>(catalogue);
    if (catalogue.list.generator == Generator::SrlV8Subtypes)
        return std::make_unique<SrlSubtypesDealer>(catalogue);
    return std::make_unique<SrlV5Dealer>(catalogue);
}

} // namespace chancery::bingo
