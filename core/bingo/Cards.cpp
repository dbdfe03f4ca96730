#include "core/bingo/Cards.h"

#include "core/common/Tr.h"

#include <QSet>

namespace chancery::bingo {

Result<QList<Board>> dealCards(const GoalList& list, const QString& firstSeed, int count, const std::stop_token& stop) {
    constexpr int mostMissesRunning = 200;
    bool isNumber = false;
    const qulonglong start = firstSeed.toULongLong(&isNumber);
    BoardMaker maker(list, stop);
    QList<Board> cards;
    QSet<QStringList> seen;
    int skipped = 0;
    for (int step = 0, misses = 0; cards.size() < count && !stop.stop_requested(); ++step) {
        const QString laterSeed =
            isNumber ? QString::number(start + step) : firstSeed + u'-' + QString::number(step + 1);
        const QString seed = step == 0 ? firstSeed : laterSeed;
        const Result<Board> board = maker.deal(seed);
        if (board && !seen.contains(board->names())) {
            seen << board->names();
            cards << *board;
            misses = 0;
            continue;
        }
        ++skipped;
        if (!stop.stop_requested() && (++misses == mostMissesRunning || maker.isSpent())) {
            if (!board)
                return board.diagnostics;
            return Diagnostic::error("too-few-boards", Tr::tr("the list gave only %n different board(s)", nullptr,
                                                              static_cast<int>(cards.size())));
        }
    }
    if (cards.isEmpty())
        return Diagnostic::error("stopped", Tr::tr("stopped before any card was made"));
    if (skipped == 0)
        return cards;
    return {cards, {Diagnostic::warning("seeds-skipped", Tr::tr("%n seed(s) gave no new board", nullptr, skipped))}};
}

} // namespace chancery::bingo
