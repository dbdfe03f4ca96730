#include "core/bingo/Board.h"

#include "core/bingo/Ranges.h"
#include "core/bingo/ScriptRunner.h"
#include "core/bingo/generators/Dealer.h"

namespace chancery::bingo {
namespace {

QString whereFrom(const GoalList& list, const Square& square) {
    const Goal& goal = list.goals[square.row];
    switch (list.shape()) {
    case Shape::Flat:
        if (list.generator == Generator::Fixed)
            return Tr::tr("A fixed board shows its goals in the order written.");
        return Tr::tr("Drawn at random from the list of %n goal(s).", nullptr, static_cast<int>(list.goals.size()));
    case Shape::Tiered:
        if (goal.tier == square.difficulty)
            return Tr::tr("It takes a goal from tier %1.").arg(goal.tier);
        return Tr::tr("It has difficulty %1, but its goal was borrowed from tier %2.")
            .arg(square.difficulty)
            .arg(goal.tier);
    case Shape::Keyed:
        if (const double diff = goal.entry["Diff"].toDouble(); diff != 0)
            return Tr::tr("It has the number %1, and its goal asked for %2.").arg(square.difficulty).arg(diff);
        return Tr::tr("The goal has no Diff, so it took the first empty square.");
    case Shape::Timed:
        break;
    }
    return Tr::tr("It has difficulty %1, and its goal takes %2 minutes.")
        .arg(square.difficulty)
        .arg(goal.entry["time"].toDouble());
}

} // namespace

QStringList Board::names() const {
    QStringList texts;
    for (const Square& square : squares)
        texts << square.text;
    return texts;
}

BoardMaker::BoardMaker(const GoalList& list, std::stop_token stop)
    : m_stop(std::move(stop)), m_inPlay(list), m_catalogue(std::make_unique<Catalogue>(m_inPlay.list())) {
    if (list.script)
        m_script = std::make_unique<ScriptRunner>(*list.script, m_stop);
    else
        m_dealer = makeDealer(*m_catalogue);
}

BoardMaker::~BoardMaker() = default;

Result<Board> BoardMaker::deal(const QString& seed, Detail detail) {
    Result<Board> board = m_script ? dealByScript(seed) : dealNatively(seed, detail);
    if (!board)
        return m_inPlay.inWhole(board.diagnostics);
    if (const std::optional<Diagnostic> error = fillRanges(*board))
        return *error;
    for (Square& square : board->squares)
        square.row = m_inPlay.wholeRow(square.row);
    return board;
}

std::optional<Diagnostic> BoardMaker::fillRanges(Board& board) const {
    // A stream of its own, so that a range never changes which goal is on which square.
    std::optional<SeedRandom> random;
    for (Square& square : board.squares) {
        if (!hasPlaceholder(square.text))
            continue;
        const QList<double> range = rangeOf(m_catalogue->list.goals.value(square.row));
        if (range.isEmpty())
            return Diagnostic::error("bad-goal", noRangeCause(), {.part = quoted(square.text)});
        if (!random)
            random.emplace(QString(board.seed + ":range"));
        square.text = withNumber(square.text, range[random->pick(range.size())]);
    }
    return std::nullopt;
}

Result<Board> BoardMaker::dealNatively(const QString& seed, Detail detail) {
    if (const Outcome fault = m_dealer->deal(seed, m_stop))
        return fault->describe(*m_catalogue);
    Board board{seed};
    const Deal& deal = m_dealer->last();
    for (int square = 0; square < squareCount; ++square)
        board.squares.append(
            {m_catalogue->goals[deal.rows[square]].text, deal.rows[square], deal.difficulties[square]});
    if (detail == Detail::Explained)
        explain(board);
    return board;
}

bool BoardMaker::isSpent() const {
    return m_script && !m_script->isRunning();
}

Result<Board> BoardMaker::dealByScript(const QString& seed) {
    if (seed.isEmpty())
        return Diagnostic::error("bad-seed", Tr::tr("the seed is empty"));
    const Result<QStringList> names = m_script->board(seed);
    if (!names)
        return names.diagnostics;
    Board board{seed};
    const auto& goals = m_catalogue->goals;
    for (const QString& name : *names) {
        const auto found = std::ranges::find(goals, name, &Catalogue::Entry::text);
        board.squares.append({name,
                              found == goals.end() ? noGoal : static_cast<int>(found - goals.begin()),
                              0,
                              {Tr::tr("The file's own generator chose this goal, so there is no explanation.")}});
    }
    return board;
}

void BoardMaker::explain(Board& board) {
    const int attempts = m_dealer->last().attempts;
    const Squares<QStringList> notes = m_dealer->explain(board.seed);
    const GoalList& list = m_catalogue->list;
    for (int first = 0; first < squareCount; ++first) {
        Square& square = board.squares[first];
        square.explanation = QStringList{whereFrom(list, square)} + notes[first];
        if (notes[first].isEmpty() && list.generator != Generator::Fixed)
            square.explanation << Tr::tr("Nothing was passed over.");
        if (attempts > 1)
            square.explanation << Tr::tr("The board took %n attempt(s).", nullptr, attempts);
        for (int second = first + 1; second < squareCount && list.shape() == Shape::Tiered; ++second) {
            const auto type = commonType(m_catalogue->goals[square.row], m_catalogue->goals[board.squares[second].row]);
            if (type && shareLine(first, second))
                board.clashes.append({first, second, plainText(m_catalogue->types.name(*type))});
        }
    }
}

QString generatorName(const GoalList& list) {
    return list.script ? "script" : infoOf(list.generator).id;
}

} // namespace chancery::bingo
