#pragma once

#include "core/bingo/InPlay.h"

#include <memory>
#include <stop_token>

namespace chancery::bingo {

class Dealer;
class ScriptRunner;
struct Catalogue;

struct Square {
    QString text;
    int row = -1;       ///< Of its goal; -1 for a free centre, and where a script made a name that the list lacks.
    int difficulty = 0; ///< 0 where the generator has none.
    QStringList explanation;

    bool operator==(const Square&) const = default;
};

/// Two squares, counted from 0, that lie on a line and share a type.
struct Clash {
    int first = 0;
    int second = 0;
    QString type;

    bool operator==(const Clash&) const = default;
};

struct Board {
    QString seed;
    QList<Square> squares;
    QList<Clash> clashes;
    Geometry geometry;
    /// In the order of `Geometry::lines`; empty unless every goal has a number in the list's measure.
    QList<double> lineTotals;
    QString measure;

    QStringList names() const;
    /// The longest line's total less the shortest's.
    double lineGap() const;
    QStringList clashingTypes() const;
    bool operator==(const Board&) const = default;
};

enum class Detail { Names, Explained };

/// Deals the boards of one list, as Bingosync would. Use it on one thread.
class BoardMaker {
public:
    explicit BoardMaker(const GoalList& list, std::stop_token stop = {});
    ~BoardMaker();
    Q_DISABLE_COPY_MOVE(BoardMaker)

    /// Explanations come only with `Detail::Explained`, and so do clashes, but for those of `fair`.
    Result<Board> deal(const QString& seed, Detail detail = Detail::Names);
    /// Whether a script has been stopped, so that no later seed can succeed.
    bool isSpent() const;

private:
    Result<Board> dealNatively(const QString& seed, Detail detail);
    Result<Board> dealByScript(const QString& seed);
    void explain(Board& board);
    void findClashes(Board& board) const;
    /// Fails where a script chose a goal that has no numbers.
    std::optional<Diagnostic> fillRanges(Board& board) const;

    std::stop_token m_stop;
    InPlay m_inPlay;
    std::unique_ptr<Catalogue> m_catalogue;
    std::unique_ptr<Dealer> m_dealer;
    std::unique_ptr<ScriptRunner> m_script;
};

/// The id of the generator, or "script".
QString generatorName(const GoalList& list);

} // namespace chancery::bingo
