#include "app/cli/bingo/BingoCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/Paper.h"
#include "app/cli/TextTable.h"
#include "app/cli/bingo/BingoExport.h"
#include "app/cli/bingo/BingoReports.h"
#include "app/cli/bingo/ListOptions.h"
#include "core/bingo/Cards.h"
#include "core/bingo/checks/Checks.h"
#include "core/bingo/checks/Fixes.h"
#include "core/bingo/formats/Formats.h"
#include "core/common/Tr.h"
#include "ui/render/bingo/Cards.h"

#include <QElapsedTimer>
#include <QThread>

namespace chancery::cli {
namespace {

using bingo::GoalList;

Result<GoalList> readShapedList(const Invocation& call, const QString& path) {
    Result<GoalList> list = readList(call, path, readOptions(call));
    if (const Diagnostics errors = list ? shapeBoards(call, *list) : Diagnostics(); !errors.isEmpty())
        return errors;
    return list;
}

/// A command that works on the list once it has been read.
std::function<Status(Invocation&)> withList(Status (*command)(Invocation&, const GoalList&)) {
    return [command](Invocation& call) {
        const Result<GoalList> list = readShapedList(call, listPath(call));
        if (!list)
            return call.fail(list.diagnostics);
        call.report(list.diagnostics);
        return command(call, *list);
    };
}

bingo::SeedRange seedRange(const Invocation& call) {
    if (!call.isSet("seeds"))
        return {};
    const QStringList ends = call.value("seeds").replace(u'–', u'-').split(u'-');
    bool hasFirst = false;
    bool hasLast = false;
    const bingo::SeedRange range{ends.first().toInt(&hasFirst), ends.last().toInt(&hasLast)};
    if (ends.size() > 2 || !hasFirst || !hasLast || range.first > range.last)
        throw UsageError{
            Tr::tr("--seeds takes a rising range within 0-%1, such as 1-1000").arg(bingo::SeedRange::highest)};
    return range;
}

Result<QByteArray> fixedBoardJson(const render::Cards& cards) {
    return bingo::writePaste(bingo::fixedList(cards.boards.first().names()));
}

FormatTable<render::Cards> boardTable() {
    return render::cardFormats() << fileFormat<render::Cards>({"json", {}, {"json"}}, fixedBoardJson);
}

QList<FormatInfo> boardFormats() {
    return writableFormats(boardTable());
}

render::CardSheet cardSheet(const Invocation& call) {
    return {call.choice("per-page", {"1", "2", "4"}, "1").toInt(), chosenPaper(call), call.isSet("callers-list")};
}

Status writeBoards(Invocation& call, const GoalList& list, const QList<bingo::Board>& boards, const QString& format) {
    const bool explains = call.isSet("explain");
    const render::Cards cards{boards,
                              call.value("title", list.shownTitle()),
                              format == render::cardsFormatId ? cardSheet(call) : render::CardSheet(),
                              {explains, explains, explains}};
    if (format != u"json")
        call.console().prepareDrawing();
    return call.write(formatById(boardTable(), format)->write(cards, call.value("o")), {listPath(call)});
}

void printBoard(const Invocation& call, const GoalList& list, const QString& seed, const Result<bingo::Board>& board) {
    if (!board) {
        Diagnostic error = inFile(board.diagnostics, listPath(call)).first();

        error.cause = Tr::tr("seed %1: %2").arg(excerpt(seed), error.cause);
        call.report({error});

        call.printJson(Json::object({{"seed", seed}, {"error", errorJson(error)["error"]}}));
    } else if (call.wantsJson()) {
        Json line = Json::object({{"seed", seed},
                                  {"generator", bingo::generatorName(list)},
                                  {"mode", list.activeMode()},
                                  {"board", board->names()}});
        if (!board->lineTotals.isEmpty() && (list.generator == bingo::Generator::Fair || !list.measure.isEmpty()))
            line.set("lineTotals", Json::array({board->lineTotals.begin(), board->lineTotals.end()}));
        if (call.isSet("explain"))
            line.set("squares", explanationJson(*board));
        call.printJson(line);
    } else {
        call.print(boardText(*board) + (call.isSet("explain") ? u'\n' + explanationText(*board) : QString()));
    }
    if (board && list.generator == bingo::Generator::Fair && !board->clashes.isEmpty())
        call.remark(Tr::tr("Seed %1: these types could not be kept apart: %2.")
                        .arg(excerpt(seed), board->clashingTypes().join(", ")));
}

Status dealBoards(Invocation& call, const GoalList& list) {
    const bingo::SeedRange range = call.isSet("seeds") ? seedRange(call) : bingo::SeedRange{1, 0};
    const QStringList named =
        call.isSet("seed") || call.isSet("seeds") ? call.values("seed") : QStringList{call.seed()};
    const qint64 count = named.size() + range.size();
    const QString format = call.isSet("o") ? call.outputFormat(boardFormats()) : QString();
    if (!format.isEmpty() && count > (format == u"pdf" ? bingo::mostCards : 1))
        throw UsageError{Tr::tr("a PDF holds up to %L1 boards, and any other file one").arg(bingo::mostCards)};

    const std::stop_token stop = count > 100 ? call.console().catchInterrupt() : std::stop_token();
    bingo::BoardMaker maker(list, stop);
    QList<bingo::Board> waiting; // For the file, which is written before anything is printed.
    Status status = Status::Done;
    for (qint64 i = 0; i < count && (i == 0 || !maker.isSpent()); ++i) {
        const QString seed = i < named.size() ? named[i] : QString::number(range.first + i - named.size());
        const Result<bingo::Board> board =
            maker.deal(seed, call.isSet("explain") ? bingo::Detail::Explained : bingo::Detail::Names);
        if (stop.stop_requested()) {
            status = Status::Stopped;
            break;
        }
        status = board ? status : Status::BadInput;
        if (board && !format.isEmpty())
            waiting << *board;
        else
            printBoard(call, list, seed, board);
    }
    if (!waiting.isEmpty() && writeBoards(call, list, waiting, format) != Status::Done)
        return Status::BadInput;
    for (const bingo::Board& board : std::as_const(waiting))
        printBoard(call, list, board.seed, board);
    return status;
}

Status printCards(Invocation& call, const GoalList& list) {
    if (!call.isSet("o"))
        throw UsageError{Tr::tr("this command needs -o FILE.pdf")};
    const int count = static_cast<int>(call.integer("count", 1, bingo::mostCards).value_or(1));
    const Result<QList<bingo::Board>> cards =
        bingo::dealCards(list, call.seed(), count, call.console().catchInterrupt());
    if (!cards)
        return call.fail(inFile(cards.diagnostics, listPath(call)));
    call.report(inFile(cards.diagnostics, listPath(call)));
    if (const Status status = writeBoards(call, list, *cards, "pdf"); status != Status::Done)
        return status;
    QStringList seeds;
    for (const bingo::Board& card : *cards)
        seeds << card.seed;
    call.print(Tr::tr("Wrote %n card(s), from seed %1 to seed %2.", nullptr, static_cast<int>(seeds.size()))
                   .arg(seeds.first(), seeds.last()));
    call.printJson(Json::object({{"seeds", seeds}}));
    return seeds.size() == count ? Status::Done : Status::Stopped;
}

bingo::Statistics runSeeds(const Invocation& call, const GoalList& list, const std::stop_token& stop) {
    bingo::RunOptions options{seedRange(call),
                              static_cast<int>(call.integer("threads", 1, 1024).value_or(QThread::idealThreadCount()))};
    QElapsedTimer quiet;
    quiet.start();
    options.progress = [&](qint64 done) {
        if (call.wantsProgress() && quiet.hasExpired(1000)) {
            quiet.start();
            call.remark(Tr::tr("%1 of %2 seeds").arg(done).arg(options.range.size()));
        }
    };
    return bingo::gatherStatistics(list, options, stop);
}

Status checkGoals(Invocation& call) {
    const Result<GoalList> list = readShapedList(call, listPath(call));
    if (!list)
        return call.fail(list.diagnostics);
    const std::stop_token stop = call.console().catchInterrupt();
    const Diagnostics problems =
        bingo::checkList(*list) + list.diagnostics + bingo::checkSeeds(*list, runSeeds(call, *list, stop));
    const Status status = call.printProblems(inFile(problems, listPath(call)));
    if (std::ranges::any_of(problems,
                            [&list](const Diagnostic& each) { return bingo::fixFor(*list, each).has_value(); }))
        call.remark(Tr::tr("\"bingo export --fix\" can mend some of these."));
    return stop.stop_requested() ? Status::Stopped : status;
}

Status printStatistics(Invocation& call, const GoalList& list) {
    const bool compares = call.isSet("since");
    const Result<GoalList> earlier = compares ? readShapedList(call, call.value("since")) : GoalList();
    if (!earlier)
        return call.fail(earlier.diagnostics);

    const std::stop_token stop = call.console().catchInterrupt();
    const bingo::Statistics statistics = runSeeds(call, list, stop);
    const QList<bingo::Change> changes =
        compares ? bingo::changesBetween(runSeeds(call, *earlier, stop), statistics) : QList<bingo::Change>();
    if (call.wantsJson())
        call.printJson(statisticsJson(statistics, changes));
    else
        call.print(statisticsText(statistics, changes));
    return statistics.isComplete() ? Status::Done : Status::Stopped;
}

Status listGenerators(Invocation& call) {
    TextTable table;
    for (const bingo::GeneratorInfo& info : bingo::generators()) {
        table.addRow({info.id, bingo::generatorSummary(info.generator)});
        call.printJson(Json::object(
            {{"id", info.id}, {"modes", info.modes}, {"summary", bingo::generatorSummary(info.generator)}}));
    }
    call.print(table.toString().trimmed());
    return Status::Done;
}

} // namespace

ToolCommands bingoCommands() {
    using Options = QList<Option>;
    const Options reading = listOptions();
    const Option seeds{{"seeds"}, "A-B", Tr::tr("A range of seeds")};
    const Option title{{"title"}, "TEXT", Tr::tr("The name of the game")};
    const Options printing{title,
                           {{"per-page"}, "N", Tr::tr("Cards on each page of a PDF: 1, 2 or 4")},
                           paperOption(),
                           {{"callers-list"}, {}, Tr::tr("End a PDF with every goal on its cards, to tick off")}};
    const Option explain{{"explain"}, {}, Tr::tr("Show difficulties and clashes, and what each square passed over")};
    const Options running{
        seeds, {{"threads"}, "N", Tr::tr("Threads to use; the result is the same")}, progressOption()};
    const Option since{{"since"}, "LIST", Tr::tr("Show how the figures differ from those of this earlier list")};
    return {"bingo",
            Tr::tr("Deal, check and export Bingosync goal lists"),
            {{.verb = "board",
              .summary = Tr::tr("Deal the board of each seed"),
              .arguments = "LIST",
              .options = Options{seedOption(), seeds, explain,
                                 outputOption(Tr::tr("Write a picture, a PDF, or JSON to paste as a fixed board")),
                                 formatOption(boardFormats())} +
                         printing + reading,
              .examples = {"goals.json --seed 1234", "game_generator.js --seeds 1-10 --json", "goals.csv -o board.png",
                           "goals.csv --generator fair --by Minutes --size 7"},
              .run = withList(dealBoards)},
             {.verb = "check",
              .summary = Tr::tr("Find faults in a list, and in seeds 1 to 1000"),
              .arguments = "LIST",
              .options = running + reading,
              .examples = {"game_generator.js", "goals.json --mode short --seeds 1-100000"},
              .run = checkGoals},
             {.verb = "stats",
              .summary = Tr::tr("Count goals, types and failures over seeds 1 to 1000"),
              .arguments = "LIST",
              .options = running + Options{since} + reading,
              .examples = {"goals.json --seeds 1-1000000", "goals.bingo --by Minutes --since old.bingo"},
              .run = withList(printStatistics)},
             {.verb = "cards",
              .summary = Tr::tr("Write a PDF of cards that all differ"),
              .arguments = "LIST",
              .options = Options{{{"count"}, "N", Tr::tr("The number of cards")},
                                 seedOption(),
                                 outputOption(Tr::tr("The PDF to write"))} +
                         printing + reading,
              .examples = {"goals.txt --count 30 --per-page 2 -o cards.pdf"},
              .run = withList(printCards)},
             bingoExportCommand(),
             {.verb = "generators",
              .summary = Tr::tr("Describe the generators"),
              .leastArguments = 0,
              .mostArguments = 0,
              .examples = {"--json"},
              .run = listGenerators}}};
}

} // namespace chancery::cli
