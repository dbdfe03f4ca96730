#pragma once

#include "core/rooms/design/Brief.h"

namespace chancery::rooms::design {

/// A room's walls, floor and ends, cropped to the room.
class Outline {
public:
    struct Difference {
        int squares = 0;
        int walls = 0; ///< Those of the squares that are wall in one and open in the other.
    };

    Outline() = default;
    Outline(const Puzzle& room, const Brief& brief);

    int openSquares() const { return m_openSquares; }
    /// Its four turns and their mirror images.
    std::array<Outline, 8> orientations() const;
    /// Whether, laid over each other in some place, the two differ by less than this in either count.
    bool isWithin(Difference least, const Outline& other) const;

private:
    struct Row {
        std::uint64_t open = 0;
        std::uint64_t ends = 0;
    };

    Outline mirrored() const;
    Outline transposed() const;
    Row rowAt(int y) const { return y >= 0 && y < m_height ? m_rows[y] : Row(); }
    bool isWithin(Difference least, const Outline& other, int right, int down) const;

    int m_width = 0;
    int m_height = 0;
    int m_openSquares = 0;
    std::array<Row, maxSide> m_rows{};
};

/// The best rooms so far that really differ: however two are turned, mirrored and shifted, they differ in a third as
/// many squares as the smaller has open (or as are free, if that is fewer), and in at least three. Since the eye goes
/// by walls, those alone make up a quarter.
class Shortlist {
public:
    Shortlist(const Brief& brief, int count);

    /// False if nothing with this score can get in.
    bool hasPlaceFor(double score) const;
    /// Whether it has a place, and is no near copy of one at least as good.
    bool wouldTake(const Puzzle& room, double score) const;
    /// Takes it if it would, in place of its near copies. Returns whether it did.
    bool offer(Find find);

    bool isEmpty() const { return m_entries.empty(); }
    /// Best first.
    std::vector<Find> best() const;

private:
    struct Entry {
        Find find;
        std::array<Outline, 8> orientations;
    };

    bool isNearCopy(const Outline& outline, const Entry& entry) const;

    const Brief& m_brief;
    int m_freeSquares;
    std::size_t m_count;
    std::size_t m_capacity; ///< More than the count, since one newcomer may put out several near copies.
    std::vector<Entry> m_entries;
};

} // namespace chancery::rooms::design
