#include "core/bingo/statistics/Fairness.h"

#include "core/bingo/Measure.h"
#include "core/bingo/generators/Dealer.h"

#include <numeric>

namespace chancery::bingo {
namespace {

constexpr qsizetype clashesKept = 20;

double medianOf(const std::map<double, Share>& counts, qint64 total) {
    const auto valueAt = [&counts](qint64 place) {
        auto each = counts.begin();
        for (; place >= each->second.count; ++each)
            place -= each->second.count;
        return each->first;
    };
    return tidyAmount((valueAt((total - 1) / 2) + valueAt(total / 2)) / 2);
}

} // namespace

std::vector<int> rowsOf(const Board& board) {
    std::vector<int> rows;
    rows.reserve(board.squares.size());
    for (const Square& square : board.squares)
        rows.push_back(square.row);
    return rows;
}

bool addUpLines(const Catalogue& catalogue, const std::vector<int>& rows, std::vector<double>& totals) {
    totals.clear();
    for (const std::vector<int>& line : catalogue.lines) {
        double total = 0;
        for (const int square : line) {
            const int row = rows[square]; // A script can make a name that the list lacks.
            const std::optional<double> amount = row == noGoal ? std::nullopt : catalogue.goals[row].amount;
            if (!amount) {
                totals.clear();
                return false;
            }
            total += *amount;
        }
        totals.push_back(tidyAmount(total));
    }
    return true;
}

void FairnessTally::Sighting::add(int seed) {
    if (std::exchange(lastSeed, seed) != seed)
        boards.add(seed);
}

FairnessTally::FairnessTally(const Catalogue& catalogue)
    : m_catalogue(catalogue), m_neighbours(catalogue.geometry.neighbours()), m_types(catalogue.types.size()) {}

void FairnessTally::countGap(int seed, const std::vector<int>& rows) {
    if (m_catalogue.measure.isEmpty() || !addUpLines(m_catalogue, rows, m_totals))
        return;

    const auto [shortest, longest] = std::ranges::minmax(m_totals);
    const double sum = std::accumulate(m_totals.begin(), m_totals.end(), 0.0);
    m_gaps[tidyAmount(longest - shortest)].add(seed);
    m_lengths[tidyAmount(sum / static_cast<double>(m_totals.size()))].add(seed);
}

/// False for most boards, at a fraction of the cost of comparing every pair.
bool FairnessTally::mayClash(const std::vector<int>& rows) const {
    TypeBits repeated;
    for (const std::vector<int>& line : m_catalogue.lines) {
        TypeBits seen;
        for (const int square : line) {
            const TypeBits& bits = m_catalogue.goals[rows[square]].bits;
            repeated |= seen & bits;
            seen |= bits;
        }
    }
    return repeated.any();
}

bool FairnessTally::countClashes(int seed, const std::vector<int>& rows) {
    if (!mayClash(rows))
        return false;

    bool hasClash = false;
    for (const auto& [firstSquare, secondSquare] : m_neighbours) {
        const Catalogue::Entry& first = m_catalogue.goals[rows[firstSquare]];
        const Catalogue::Entry& second = m_catalogue.goals[rows[secondSquare]];
        if (!haveCommonBit(first.bits, second.bits) || !commonType(first, second))
            continue;

        hasClash = true;
        m_pairs[std::minmax(rows[firstSquare], rows[secondSquare])].add(seed);
        for (const auto& [one, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
            for (const int type : one->types) {
                if (std::ranges::count(other->types, type) + std::ranges::count(other->subtypes, type) > 0)
                    m_types[type].add(seed);
            }
        }
    }
    return hasClash;
}

void FairnessTally::add(const FairnessTally& other) {
    for (const auto& [gap, share] : other.m_gaps)
        m_gaps[gap].add(share);
    for (const auto& [length, share] : other.m_lengths)
        m_lengths[length].add(share);
    for (auto pair = other.m_pairs.cbegin(); pair != other.m_pairs.cend(); ++pair)
        m_pairs[pair.key()].boards.add(pair->boards);
    for (std::size_t type = 0; type < m_types.size(); ++type)
        m_types[type].boards.add(other.m_types[type].boards);
}

std::optional<LineGap> FairnessTally::lineGap() const {
    if (m_gaps.empty())
        return std::nullopt;

    qint64 boards = 0;
    for (const auto& [gap, share] : m_gaps)
        boards += share.count;
    return LineGap{.measure = m_catalogue.measure,
                   .boards = boards,
                   .median = medianOf(m_gaps, boards),
                   .largest = m_gaps.rbegin()->first,
                   .seedOfLargest = m_gaps.rbegin()->second.firstSeed,
                   .medianLine = medianOf(m_lengths, boards)};
}

void FairnessTally::describeIn(Statistics& statistics) const {
    statistics.lineGap = lineGap();

    QList<ClashingPair> pairs;
    for (auto pair = m_pairs.cbegin(); pair != m_pairs.cend(); ++pair)
        pairs.append({.row = pair.key().first, .otherRow = pair.key().second, .boards = pair->boards});
    std::ranges::sort(pairs, {},
                      [](const ClashingPair& pair) { return std::tuple(-pair.boards.count, pair.row, pair.otherRow); });
    statistics.clashingPairs = pairs.mid(0, clashesKept);
    for (ClashingPair& pair : statistics.clashingPairs) {
        const Catalogue::Entry& first = m_catalogue.goals[pair.row];
        const Catalogue::Entry& second = m_catalogue.goals[pair.otherRow];
        pair.name = first.text;
        pair.otherName = second.text;
        pair.type = plainText(m_catalogue.types.name(commonType(first, second).value_or(0)));
    }

    QList<ClashingType> types;
    for (int type = 0; type < std::ssize(m_types); ++type) {
        if (m_types[type].boards.count > 0)
            types.append({plainText(m_catalogue.types.name(type)), m_types[type].boards});
    }
    std::ranges::stable_sort(types, {}, [](const ClashingType& type) { return -type.boards.count; });
    statistics.clashingTypes = types.mid(0, clashesKept);
}

} // namespace chancery::bingo
