#include "app/cli/bingo/BingoReports.h"

#include "app/cli/TextTable.h"
#include "core/common/Text.h"
#include "core/common/Tr.h"

#include <QTextBoundaryFinder>

namespace chancery::cli {
namespace {

constexpr int cellWidth = 14; ///< Five cells and their rules fill 86 columns.

/// A goal's text must not steer the terminal.
QString printable(QString text) {
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return text.simplified();
}

QStringList wrapCell(const QString& text) {
    QStringList lines{QString()};
    for (const QString& word : printable(text).split(u' ')) {
        if (!lines.last().isEmpty() && displayWidth(lines.last() + u' ' + word) > cellWidth)
            lines << QString();
        else if (!lines.last().isEmpty())
            lines.last() += u' ';
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
        for (qsizetype start = 0; letters.toNextBoundary() > 0; start = letters.position()) {
            const QString letter = word.mid(start, letters.position() - start);
            if (displayWidth(lines.last() + letter) > cellWidth)
                lines << QString();
            lines.last() += letter;
        }
    }
    return lines;
}

QString gridRule(const QString& corners, int size) {
    return corners[0] + QStringList(size, QString(cellWidth + 2, u'─')).join(corners[1]) + corners[2];
}

QString frequencyBar(qint64 count, qint64 most) {
    return QString(most == 0 ? 0 : (24 * count + most - 1) / most, u'█');
}

Json shareJson(const bingo::Share& share, Json::Object members = {}) {
    members.append({"count", share.count});
    members.append({"firstSeed", share.count > 0 ? Json(QString::number(share.firstSeed)) : Json()});
    return Json::object(members);
}

QString totalsText(const bingo::Board& board) {
    QStringList totals;
    for (const double total : board.lineTotals)
        totals << numberText(total);
    const qsizetype size = board.geometry.size;
    return Tr::tr("%1: rows %2; columns %3; diagonals %4; gap %5.")
        .arg(printable(board.measure), totals.mid(0, size).join(", "), totals.mid(size, size).join(", "),
             totals.mid(2 * size).join(", "), numberText(board.lineGap()));
}

/// Whole paragraphs, each after a blank line.
QString fairnessText(const bingo::Statistics& statistics, const QList<bingo::Change>& changes) {
    constexpr qsizetype mostShown = 5;
    QString text;
    if (const std::optional<bingo::LineGap>& gap = statistics.lineGap)
        text += u'\n' +
                Tr::tr("%1 between a board's longest and shortest line: median %2, at most %3 (seed %4).")
                    .arg(printable(gap->measure), numberText(gap->median), numberText(gap->largest),
                         QString::number(gap->seedOfLargest)) +
                u'\n';

    TextTable clashes("lrr");
    clashes.addRow({Tr::tr("Most clashes"), Tr::tr("Boards"), Tr::tr("First seed")});
    const auto addClash = [&clashes](const QString& title, const bingo::Share& boards) {
        clashes.addRow({printable(title), QString::number(boards.count), QString::number(boards.firstSeed)});
    };
    for (const bingo::ClashingType& type : statistics.clashingTypes.mid(0, mostShown))
        addClash(Tr::tr("The type %1").arg(excerpt(type.name)), type.boards);
    for (const bingo::ClashingPair& pair : statistics.clashingPairs.mid(0, mostShown))
        addClash(excerpt(pair.name, 30) + " + " + excerpt(pair.otherName, 30), pair.boards);
    if (!statistics.clashingPairs.isEmpty())
        text += u'\n' + clashes.toString();

    TextTable compared("lrr");
    compared.addRow({{}, Tr::tr("Before"), Tr::tr("Now")});
    for (const bingo::Change& change : changes)
        compared.addRow({change.title, change.textOf(change.before), change.textOf(change.after)});
    return changes.isEmpty() ? text : text + u'\n' + compared.toString();
}

void addFairnessJson(Json& all, const bingo::Statistics& statistics, const QList<bingo::Change>& changes) {
    if (const std::optional<bingo::LineGap>& gap = statistics.lineGap)
        all.set("lineGap", Json::object({{"median", gap->median},
                                         {"max", gap->largest},
                                         {"maxSeed", QString::number(gap->seedOfLargest)},
                                         {"medianLine", gap->medianLine},
                                         {"boards", gap->boards}}));

    Json pairs = Json::array();
    for (const bingo::ClashingPair& pair : statistics.clashingPairs)
        pairs.append(shareJson(pair.boards, {{"goals", QStringList{pair.name, pair.otherName}}, {"type", pair.type}}));
    Json types = Json::array();
    for (const bingo::ClashingType& type : statistics.clashingTypes)
        types.append(shareJson(type.boards, {{"name", type.name}}));
    if (statistics.typeClash) {
        all.set("clashingPairs", pairs);
        all.set("clashingTypes", types);
    }

    Json compared = Json::object();
    for (const bingo::Change& change : changes)
        compared.set(change.id, Json::object({{"before", change.before}, {"after", change.after}}));
    if (!changes.isEmpty())
        all.set("since", compared);
}

} // namespace

QString boardText(const bingo::Board& board) {
    QStringList lines{Tr::tr("Seed %1").arg(printable(board.seed))};
    const int size = board.geometry.size;
    for (int row = 0; row < size; ++row) {
        lines << gridRule(row == 0 ? "┌┬┐" : "├┼┤", size);
        QList<QStringList> cells;
        qsizetype height = 0;
        for (const bingo::Square& square : board.squares.mid(qsizetype{size} * row, size))
            height = std::max(height, cells.emplace_back(wrapCell(square.text)).size());
        for (qsizetype i = 0; i < height; ++i) {
            QString& line = lines.emplace_back("│");
            for (const QStringList& cell : std::as_const(cells))
                line += u' ' + cell.value(i) + QString(cellWidth - displayWidth(cell.value(i)), u' ') + " │";
        }
    }
    lines << gridRule("└┴┘", size);
    if (!board.lineTotals.isEmpty())
        lines << totalsText(board);
    return lines.join(u'\n');
}

QString explanationText(const bingo::Board& board) {
    QStringList lines;
    for (int i = 0; i < board.squares.size(); ++i)
        lines << QString("%1. ").arg(i + 1, 2) + printable(board.squares[i].text) + "\n    " +
                     board.squares[i].explanation.join("\n    ");
    for (const bingo::Clash& clash : board.clashes)
        lines << Tr::tr("Squares %1 and %2 share the type \"%3\".")
                     .arg(clash.first + 1)
                     .arg(clash.second + 1)
                     .arg(printable(clash.type));
    return lines.join(u'\n');
}

Json explanationJson(const bingo::Board& board) {
    Json squares = Json::array();
    for (const bingo::Square& square : board.squares)
        squares.append(Json::object({{"difficulty", square.difficulty}, {"explanation", square.explanation}}));
    return squares;
}

QString statisticsText(const bingo::Statistics& statistics, const QList<bingo::Change>& changes) {
    const auto firstSeed = [](const bingo::Share& share) {
        return share.count > 0 ? QString::number(share.firstSeed) : QString();
    };
    TextTable summary("lrrr");
    summary.addRow({{}, Tr::tr("Count"), Tr::tr("Share"), Tr::tr("First seed")});
    const auto addShare = [&](const QString& title, const bingo::Share& share, qint64 outOf) {
        summary.addRow({title, QString::number(share.count), bingo::shareText(share.count, outOf), firstSeed(share)});
    };
    for (const bingo::Headline& line : bingo::headlines(statistics)) {
        addShare(line.title, line.share, line.outOf);
        for (const QString& id : line.id == u"failingSeeds" ? statistics.failuresById.keys() : QStringList())
            addShare("  " + id, statistics.failuresById[id], line.outOf);
    }
    summary.addRow({Tr::tr("Goals never chosen"), QString::number(statistics.neverChosen().size())});
    QString text = Tr::tr("Seeds %1 to %2 gave %3 boards.")
                       .arg(statistics.range.first)
                       .arg(statistics.range.last)
                       .arg(statistics.boards) +
                   "\n\n" + summary.toString();
    if (!statistics.firstFailures.isEmpty())
        text += u'\n' +
                Tr::tr("Seed %1: %2")
                    .arg(statistics.failures.firstSeed)
                    .arg(statistics.firstFailures.first().error.toString()) +
                u'\n';

    text += fairnessText(statistics, changes);

    const QList<bingo::GoalFrequency> sorted = statistics.commonestFirst();
    TextTable goals("lrrrl");
    goals.addRow({Tr::tr("Goal"), Tr::tr("Boards"), Tr::tr("Share"), Tr::tr("First seed")});
    for (const bingo::GoalFrequency& goal : sorted) {
        goals.addRow({excerpt(printable(goal.name), 44), QString::number(goal.boards.count),
                      bingo::shareText(goal.boards.count, statistics.boards), firstSeed(goal.boards),
                      frequencyBar(goal.boards.count, sorted.first().boards.count)});
    }
    TextTable types("lrl");
    types.addRow({Tr::tr("Type"), Tr::tr("Squares per board")});
    for (const bingo::TypeFrequency& type : statistics.types) {
        types.addRow(
            {excerpt(printable(type.name), 44),
             QString::number(static_cast<double>(type.squares) / static_cast<double>(statistics.boards), 'f', 2),
             frequencyBar(type.squares, statistics.types.first().squares)});
    }
    return (text + u'\n' + goals.toString() + (statistics.types.isEmpty() ? QString() : u'\n' + types.toString()))
        .trimmed();
}

Json statisticsJson(const bingo::Statistics& statistics, const QList<bingo::Change>& changes) {
    Json goals = Json::array();
    for (const bingo::GoalFrequency& goal : statistics.goals)
        goals.append(shareJson(goal.boards, {{"name", goal.name}}));
    Json types = Json::array();
    for (const bingo::TypeFrequency& type : statistics.types)
        types.append(Json::object({{"name", type.name}, {"squares", type.squares}}));
    Json errors = Json::array();
    for (const QString& id : statistics.failuresById.keys())
        errors.append(shareJson(statistics.failuresById[id], {{"id", id}}));
    Json neverChosen = Json::array();
    for (const bingo::GoalFrequency& goal : statistics.neverChosen())
        neverChosen.append(goal.name);

    Json all = Json::object({{"boards", statistics.boards},
                             {"failures", statistics.failures.count},
                             {"complete", statistics.isComplete()},
                             {"errors", errors}});
    for (const bingo::FailingSeed& first : statistics.firstFailures.mid(0, 1)) {
        all.set("firstFailure", Json::object({{"seed", QString::number(first.seed)},
                                              {"id", first.error.id},
                                              {"where", first.error.where.toString()},
                                              {"message", first.error.cause}}));
    }
    for (const bingo::Headline& line : bingo::headlines(statistics))
        all.set(line.id, shareJson(line.share));
    addFairnessJson(all, statistics, changes);
    all.set("neverChosen", neverChosen);
    all.set("goals", goals);
    all.set("types", types);
    return all;
}

} // namespace chancery::cli
