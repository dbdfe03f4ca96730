#include "app/cli/dice/DiceCommands.h"

#include "app/cli/Invocation.h"
#include "app/cli/TextTable.h"
#include "app/cli/dice/AskedRolls.h"
#include "app/cli/dice/QuestionCommands.h"
#include "core/common/Tr.h"
#include "core/dice/Draws.h"
#include "core/dice/Roller.h"
#include "core/dice/notation/Reading.h"
#include "core/text/Picks.h"

#include <cmath>

namespace chancery::cli {
namespace {

using namespace dice;

constexpr qint64 mostTimes = 100'000;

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
    const std::optional<AskedRolls> asked = AskedRolls::of(call);
    const std::optional<Expression> expression =
        asked ? asked->checked(asked->roll(call.arguments().join(u' '))) : std::nullopt;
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

Status printDraw(const Invocation& call, Draw request) {
    request.times = call.integer("times", 1, mostTimes).value_or(1);
    const QString seed = call.seed();
    random::Random random = primedGenerator(call, seed);
    const Result<Json::Array> results = draw(request, random);
    if (!results)
        return call.fail(results.diagnostics);

    QStringList drawn;
    for (const Json& result : *results)
        drawn << drawnText(result);
    const Result<QStringList> texts = text::expandedPicks(drawn, random);
    Json answer = Json::object({{"seed", seed}, {"results", Json::array(*results)}});
    if (*texts != drawn)
        answer.set("texts", *texts);
    call.report(texts.diagnostics);
    call.print((QStringList{Tr::tr("Seed %1").arg(seed)} + *texts).join("\n  "));
    call.printJson(answer);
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
    ToolCommands tool{
        "dice",
        Tr::tr("Roll dice from a seed, and work out exact odds"),
        {{.verb = "roll",
          .summary = Tr::tr("Roll an expression"),
          .arguments = "EXPR",
          .mostArguments = Command::unlimited,
          .options = QList{seedOption(), times, prime} + expressionOptions(),
          .examples = {"4d6kh3 --times 6", "3d6e --seed butternut", "'3d6!kh2' --prime 6,3,5,6,2",
                       "'/r 2d6r<2 + @str' --dialect roll20 --set str=3", "-- -d4"},
          .run = rollDice},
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
    tool.commands = tool.commands.first(1) + questionCommands() + tool.commands.mid(1);
    return tool;
}

} // namespace chancery::cli
