#include "core/bingo/Board.h"

#include "core/bingo/Measure.h"
#include "core/bingo/Ranges.h"
#include "core/bingo/ScriptRunner.h"
#include "core/bingo/generators/Dealer.h"
#include "core/bingo/statistics/Fairness.h"

namespace chancery::bingo {
namespace {

QString whereFrom(const GoalList& list, const Square& square) {
    if (square.row == noGoal)
        return Tr::tr("The free centre has no goal, and counts 0.");
    const Goal& goal = list.goals[square.row];
    switch (list.shape()) {
    case Shape::Flat:
        if (list.generator == Generator::Fixed)
            return Tr::tr("A fixed board shows its goals in the order written.");
        if (list.generator == Generator::Fair)
            return Tr::tr("Drawn at random, and placed to keep shared types apart, and then to level the lines.");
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

double Board::lineGap() const {
    return lineTotals.isEmpty() ? 0 : tidyAmount(std::ranges::max(lineTotals) - std::ranges::min(lineTotals));
}

QStringList Board::clashingTypes() const {
    QStringList types;
    for (const Clash& clash : clashes)
        types << clash.type;
    types.removeDuplicates();
    return types;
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
    board->measure = m_catalogue->measure;
    if (std::vector<double> totals; addUpLines(*m_catalogue, rowsOf(*board), totals))
        board->lineTotals = QList<double>(totals.begin(), totals.end());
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
        if (!hasPlaceholder(square.text) || (square.row == noGoal && !m_script))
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
    Board board{.seed = seed, .geometry = m_catalogue->geometry};
    const Deal& deal = m_dealer->last();
    for (int square = 0; square < board.geometry.squares(); ++square) {
        const int row = deal.rows[square];
        board.squares.append({row == noGoal ? m_catalogue->list.freeCentre : m_catalogue->goals[row].text, row,
                              square < std::ssize(deal.difficulties) ? deal.difficulties[square] : 0});
    }
    if (detail == Detail::Explained || m_catalogue->list.generator == Generator::Fair)
        findClashes(board);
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
    const QList<QStringList> notes = m_dealer->explain(board.seed);
    const GoalList& list = m_catalogue->list;
    for (int first = 0; first < board.squares.size(); ++first) {
        Square& square = board.squares[first];
        square.explanation = QStringList{whereFrom(list, square)} + notes[first];
        if (square.row == noGoal)
            continue;
        if (const std::optional<double> amount = m_catalogue->goals[square.row].amount;
            amount && list.shape() != Shape::Timed)
            square.explanation << m_catalogue->measure + ": " + numberText(*amount);
        if (notes[first].isEmpty() && list.generator != Generator::Fixed && list.generator != Generator::Fair)
            square.explanation << Tr::tr("Nothing was passed over.");
        if (attempts > 1)
            square.explanation << Tr::tr("The board took %n attempt(s).", nullptr, attempts);
    }
}

void BoardMaker::findClashes(Board& board) const {
    if (!m_catalogue->avoidsClashes())
        return;

    const auto& goals = m_catalogue->goals;
    for (const auto& [first, second] : board.geometry.neighbours()) {
        if (const auto type = commonType(goals[board.squares[first].row], goals[board.squares[second].row]))
            board.clashes.append({first, second, plainText(m_catalogue->types.name(*type))});
    }
}

QString generatorName(const GoalList& list) {
    return list.script ? "script" : infoOf(list.generator).id;
}

} // namespace chancery::bingo
