#pragma once

#include "core/rooms/design/Brief.h"
#include "core/rooms/design/Chance.h"

namespace chancery::rooms::design {

constexpr bool isEnd(Ground ground) {
    return ground == Ground::Goal || ground == Ground::Sink;
}

/// All of a frame's squares while they are being designed, those outside the room included.
using Draft = std::array<Ground, maxSide * maxSide>;

/// Makes and changes the drafts of one brief. Whatever it does keeps the locked squares and the symmetry.
class Drafter {
public:
    explicit Drafter(const Brief& brief);

    const Brief& brief() const { return m_brief; }

    /// The drawn room, made symmetric and given its new goals or sink; for a blank brief, a random one.
    Draft firstDraft(Chance& chance, int missingGoals) const;
    /// Puts one more goal beside another, if there is a place for it.
    void addGoal(Draft& draft, Chance& chance) const;
    /// One small change, or a few. Now and then it changes nothing.
    void change(Draft& draft, Chance& chance) const;

    /// Fills the free floor that is cut off, and puts what is inside into `room`, which holds the brief's drawn room or
    /// an earlier result. False if something needed is cut off, or if the filling would break the symmetry.
    bool settle(Draft& draft, Puzzle& room) const;
    /// Whether this square and its images are free floor.
    bool mayClose(const Draft& draft, Square square) const;
    void setWithImages(Draft& draft, Square square, Ground ground) const;

    std::uint64_t hashOf(const Draft& draft) const;

private:
    void carveMiddle(Draft& draft) const;
    void makeSymmetric(Draft& draft) const;
    void addEnds(Draft& draft, Ground end, int count, Chance& chance) const;
    void scatterWalls(Draft& draft, Chance& chance) const;

    bool mayOpen(const Draft& draft, Square square) const;
    /// Each is false if the square that it picked does not allow it.
    bool flipWall(Draft& draft, Chance& chance) const;
    bool slideWall(Draft& draft, Chance& chance) const;
    bool moveEnd(Draft& draft, Chance& chance) const;
    bool shiftRoom(Draft& draft, Chance& chance) const;

    const Brief& m_brief;
    std::vector<Square> m_freeSquares;
    Squares m_mayFlip; ///< Free, and so are its images.
};

} // namespace chancery::rooms::design
