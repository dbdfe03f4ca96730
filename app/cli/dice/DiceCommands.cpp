#include "app/cli/dice/DiceCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/TextTable.h"
#include "core/common/Tr.h"
#include "core/dice/Draws.h"
#include "core/dice/Parser.h"
#include "core/dice/Reading.h"
#include "core/dice/RollBook.h"
#include "core/dice/Roller.h"
#include "ui/render/dice/OddsChart.h"

namespace chancery::cli {
namespace {

using namespace dice;

constexpr qint64 mostTimes = 100'000;

/// Reports the warnings, or the refusal with its place underlined.
std::optional<Expression> expressionOf(const Invocation& call, const QString& argument) {
    const Result<RollBook> book = call.isSet("rolls") ? loadRollBook(call.value("rolls")) : RollBook();
    if (!book) {
        call.fail(book.diagnostics);
        return std::nullopt;
    }
    const QString text = expressionFor(*book, argument);
    const Parsed parsed = parse(text);
    if (parsed.expression) {
        call.report(parsed.diagnostics());
        return parsed.expression;
    }
    call.fail(parsed.diagnostics());
    if (const Remark& refusal = parsed.remarks.first(); refusal.length > 0 && text.size() <= dice::limits::characters)
        call.remark("  " + text + "\n  " + QString(displayWidth(text.left(refusal.position)), u' ') +
                    QString(std::max<qsizetype>(1, displayWidth(text.mid(refusal.position, refusal.length))), u'^'));
    return std::nullopt;
}

random::Random primedGenerator(const Invocation& call, const QString& seed) {
    const Result<QList<qint64>> primed = parsePrimedValues(call.value("prime"));
    if (!primed)
        throw UsageError{primed.diagnostics.first().cause};
    random::Random random(seed);
    random.prime(*primed);
    return random;
}

Status rollDice(Invocation& call) {
    constexpr qsizetype mostThrowsInAll = 5'000'000;
    const qint64 times = call.integer("times", 1, mostTimes).value_or(1);
    const QString seed = call.seed();
    random::Random random = primedGenerator(call, seed);
    const std::optional<Expression> expression = expressionOf(call, call.arguments().join(u' '));
    if (!expression)
        return Status::BadInput;
    Json rolls = Json::array();
    TextTable table("r");
    for (qint64 i = 0, throws = 0; i < times; ++i) {
        const Result<Roll> rolled = roll(*expression, random);
        if (!rolled)
            return call.fail(rolled.diagnostics);
        if ((throws += rolled->throws.size()) > mostThrowsInAll)
            return call.fail({Diagnostic::error(
                "limit", Tr::tr("these rolls need more than %L1 throws; roll fewer times").arg(mostThrowsInAll))});
        const QList<qint64> log = rolled->log();
        if (call.wantsJson())
            rolls.append(
                Json::object({{"total", rolled->total}, {"log", Json::array(Json::Array(log.begin(), log.end()))}}));
        else
            table.addRow(
                {QString::number(rolled->total), log.isEmpty() ? QString() : u'[' + throwsText(*rolled) + u']'});
    }
    call.print(Tr::tr("Seed %1: %2").arg(seed, reading(*expression)) + u'\n' + table.toString("  "));
    call.printJson(Json::object({{"seed", seed}, {"reading", reading(*expression)}, {"rolls", rolls}}));
    return Status::Done;
}

QString barText(double share) {
    constexpr int longest = 40;
    const int eighths = qRound(share * longest * 8);
    return QString(eighths / 8, u'█') + QStringView(u" ▏▎▍▌▋▊▉")[eighths % 8];
}

/// A row for each total, or for each band of totals where there are many.
QString terminalChart(const Odds& odds) {
    constexpr qint64 mostRows = 50;
    QList<Odds::Line> lines = odds.lines;
    qint64 band = 1;
    if (lines.size() > mostRows) {
        const auto [first, last] = odds.bulk(1e-4);
        band = (last - first) / mostRows + 1;
        lines.clear();
        for (qint64 total = first; total <= last; total += band) {
            const double atLeast = odds.chance(Measure::AtLeast, total);
            lines.append({total, atLeast - odds.chance(Measure::AtLeast, total + band), atLeast,
                          odds.chance(Measure::AtMost, total + band - 1)});
        }
    }
    const double tallest = std::ranges::max(lines, {}, &Odds::Line::exactly).exactly;
    TextTable table("rrrr");
    table.addRow({Tr::tr("Total"), Tr::tr("Exactly"), Tr::tr("At least"), Tr::tr("At most")});
    for (const Odds::Line& line : std::as_const(lines))
        table.addRow(
            {band == 1 ? QString::number(line.total) : Tr::tr("%1 to %2").arg(line.total).arg(line.total + band - 1),
             chanceText(line.exactly), chanceText(odds.chance(Measure::AtLeast, line.total)),
             chanceText(odds.chance(Measure::AtMost, line.total + band - 1)), barText(line.exactly / tallest)});
    return table.toString("  ");
}

Json oddsJson(const NamedOdds& named) {
    const Odds& odds = named.odds;
    Json::Object probabilities;
    for (const Odds::Line& line : odds.lines)
        probabilities.append(JsonMember{QString::number(line.total), line.exactly});
    return Json::object({{"expr", named.name},
                         {"mean", odds.mean},
                         {"sd", odds.standardDeviation},
                         {"min", odds.least ? Json(*odds.least) : Json()},
                         {"max", odds.most ? Json(*odds.most) : Json()},
                         {"leftover", odds.leftover},
                         {"p", Json::object(probabilities)}});
}

void printOdds(const Invocation& call, const NamedOdds& named, const std::optional<qint64>& target) {
    const double meets = named.odds.chance(Measure::AtLeast, target.value_or(0));
    if (call.wantsJson()) {
        Json json = oddsJson(named);
        if (target)
            json.set("meets_target", meets);
        return call.printJson(json);
    }
    call.print(named.name + ": " + summaryText(named.odds));
    if (target)
        call.print(Tr::tr("At least %1: %2").arg(*target).arg(chanceText(meets)));
    if (!call.isSet("o"))
        call.print(terminalChart(named.odds) + u'\n');
}

Status showOdds(Invocation& call) {
    const QStringList measures{"exactly", "at-least", "at-most"};
    const QString format = call.isSet("o") ? call.outputFormat(render::oddsFormats()) : QString();
    render::OddsChart chart{.measure =
                                static_cast<Measure>(measures.indexOf(call.choice("show", measures, measures.first()))),
                            .target = call.integer("target", -dice::limits::value, dice::limits::value)};
    Status status = Status::Done;
    for (const QString& text : call.arguments()) {
        const std::optional<Expression> expression = expressionOf(call, text);
        const Result<Odds> found = expression ? odds(*expression) : Result<Odds>();
        if (!found) {
            status = call.fail(found.diagnostics);
            continue;
        }
        chart.series.append({text, *found});
        if (format.isEmpty())
            printOdds(call, chart.series.last(), chart.target);
    }
    if (format.isEmpty() || status != Status::Done)
        return status;
    call.console().prepareDrawing();
    status = call.write(oneFile(call.value("o"), render::oddsFile(chart, format)), call.values("rolls"));
    for (const NamedOdds& each : status == Status::Done ? chart.series : QList<NamedOdds>())
        printOdds(call, each, chart.target);
    return status;
}

Status printDraw(const Invocation& call, Draw request) {
    request.times = call.integer("times", 1, mostTimes).value_or(1);
    const QString seed = call.seed();
    random::Random random = primedGenerator(call, seed);
    const Result<Json::Array> results = draw(request, random);
    if (!results)
        return call.fail(results.diagnostics);
    QStringList lines{Tr::tr("Seed %1").arg(seed)};
    for (const Json& result : *results)
        lines << "  " + drawnText(result);
    call.print(lines.join(u'\n'));
    call.printJson(Json::object({{"seed", seed}, {"results", Json::array(*results)}}));
    return Status::Done;
}

Status drawNumber(Invocation& call) {
    QList<qint64> ends{0};
    for (const QString& word : call.arguments()) {
        bool isNumber = false;
        ends << word.toLongLong(&isNumber);
        if (!isNumber || ends.last() < -Draw::greatestNumber || ends.last() > Draw::greatestNumber)
            throw UsageError{Tr::tr("\"%1\" is not a whole number within ±%L2").arg(word).arg(Draw::greatestNumber)};
    }
    return printDraw(call, {.low = ends[ends.size() - 2], .high = ends.last()});
}

Status drawChance(Invocation& call) {
    bool isNumber = false;
    const double percent = call.arguments().first().remove(u'%').toDouble(&isNumber);
    if (!isNumber || std::isnan(percent))
        throw UsageError{Tr::tr("\"%1\" is not a percentage").arg(call.arguments().first())};
    return printDraw(call, {.kind = Draw::Kind::Chance, .percent = percent});
}

} // namespace

ToolCommands diceCommands() {
    const Option times{{"times"}, "N", Tr::tr("How many results to make")};
    const Option prime{{"prime"}, "VALUES", Tr::tr("Values to use before any are drawn, such as 6,3,5")};
    const Option rolls{
        {"rolls"}, "FILE", Tr::tr("A file of named rolls, whose names then stand for their expressions")};
    return {"dice",
            Tr::tr("Roll dice from a seed, and work out exact odds"),
            {{.verb = "roll",
              .summary = Tr::tr("Roll an expression"),
              .arguments = "EXPR",
              .mostArguments = Command::unlimited,
              .options = {seedOption(), times, prime, rolls},
              .examples = {"4d6kh3 --times 6", "3d6e --seed butternut", "'3d6!kh2' --prime 6,3,5,6,2", "-- -d4"},
              .run = rollDice},
             {.verb = "odds",
              .summary = Tr::tr("Show the exact odds of one or more expressions"),
              .arguments = "EXPR…",
              .mostArguments = Command::unlimited,
              .options = {outputOption(Tr::tr("Write a chart, or the odds as CSV")),
                          formatOption(render::oddsFormats()),
                          {{"show"}, "MEASURE", Tr::tr("What a written chart shows: exactly, at-least or at-most")},
                          {{"target"}, "N", Tr::tr("Also give the chance of at least this total")},
                          rolls},
              .examples = {"2d20kh1+5 --target 15", "3d6 4d6kh3 -o chart.png"},
              .run = showOdds},
             {.verb = "int",
              .summary = Tr::tr("Draw a whole number from LO, or else 0, to HI"),
              .arguments = "[LO] HI",
              .mostArguments = 2,
              .options = {seedOption(), times, prime},
              .examples = {"1 100 --times 5", "-- -10 10"},
              .run = drawNumber},
             {.verb = "chance",
              .summary = Tr::tr("Answer yes with this percentage chance"),
              .arguments = "PERCENT",
              .options = {seedOption(), times, prime},
              .examples = {"30"},
              .run = drawChance},
             {.verb = "pick",
              .summary = Tr::tr("Pick from a list"),
              .arguments = "ITEM…",
              .mostArguments = Command::unlimited,
              .options = {seedOption(), times, prime, {{"remove"}, {}, Tr::tr("Take each pick out of the list")}},
              .examples = {"north south east west --times 2 --remove"},
              .run =
                  [](Invocation& call) {
                      return printDraw(
                          call, {.kind = Draw::Kind::Pick, .items = call.arguments(), .removes = call.isSet("remove")});
                  }},
             {.verb = "shuffle",
              .summary = Tr::tr("Put a list in a random order"),
              .arguments = "ITEM…",
              .mostArguments = Command::unlimited,
              .options = {seedOption(), prime},
              .examples = {"Ana Ben Caro"},
              .run = [](Invocation& call) {
                  return printDraw(call, {.kind = Draw::Kind::Shuffle, .items = call.arguments()});
              }}}};
}

} // namespace chancery::cli
