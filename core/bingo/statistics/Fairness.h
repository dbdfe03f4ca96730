#pragma once

#include "core/bingo/Board.h"
#include "core/bingo/generators/Catalogue.h"
#include "core/bingo/statistics/Statistics.h"

#include <map>

namespace chancery::bingo {

std::vector<int> rowsOf(const Board& board);
/// The total of each line of a board, in the order of `Geometry::lines`. False if a goal on it has no number.
bool addUpLines(const Catalogue& catalogue, const std::vector<int>& rows, std::vector<double>& totals);

/// Counts what makes boards unfair: the gaps between their lines, and the goals and types that clash.
class FairnessTally {
public:
    explicit FairnessTally(const Catalogue& catalogue);

    void countGap(int seed, const std::vector<int>& rows);
    /// False if the board has none.
    bool countClashes(int seed, const std::vector<int>& rows);
    void add(const FairnessTally& other);
    void describeIn(Statistics& statistics) const;

private:
    /// Counts a board once, however often it shows the thing.
    struct Sighting {
        Share boards;
        int lastSeed = -1;

        void add(int seed);
    };

    bool mayClash(const std::vector<int>& rows) const;
    std::optional<LineGap> lineGap() const;

    const Catalogue& m_catalogue;
    std::vector<std::pair<int, int>> m_neighbours;
    std::vector<double> m_totals;
    std::map<double, Share> m_gaps;
    std::map<double, Share> m_lengths; ///< Of each board's mean line.
    QHash<std::pair<int, int>, Sighting> m_pairs;
    std::vector<Sighting> m_types;
};

} // namespace chancery::bingo
