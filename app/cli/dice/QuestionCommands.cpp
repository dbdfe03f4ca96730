#include "app/cli/dice/QuestionCommands.h"

#include "app/cli/dice/AnswerText.h"
#include "app/cli/dice/AskedRolls.h"
#include "core/common/Tr.h"
#include "ui/render/dice/AnswerChart.h"

namespace chancery::cli {
namespace {

using namespace dice;

template <class T>
T usable(const Result<T>& result, const QString& option) {
    if (!result)
        throw UsageError{"--" + option + ": " + result.diagnostics.first().cause};
    return *result;
}

/// Puts a question to the core, and prints and writes its answers.
class Asker {
public:
    /// Reads the options that all questions share.
    Asker(const Invocation& call, Question question)
        : m_call(call), m_question(std::move(question)),
          m_format(call.isSet("o") ? call.outputFormat(writableFormats(render::oddsFormats())) : QString()) {
        const QStringList measures{"exactly", "at-least", "at-most"};
        m_measure = static_cast<Measure>(measures.indexOf(call.choice("show", measures, measures.first())));
        if (call.isSet("patient"))
            m_question.allowance = Budget::patient;
        if (!call.isSet("vary"))
            return;

        if (m_question.range)
            throw UsageError{Tr::tr("only one thing can run over a range: the armour class or a variable")};
        const Variable varied = nameAndValue("vary", call.value("vary"));
        m_question.range = usable(Range::parse(varied.name, varied.value), "vary");
    }

    Status ask(const QStringList& arguments) {
        std::optional<AskedRolls> asked = AskedRolls::of(m_call);
        if (!asked)
            return Status::BadInput;
        if (m_question.range && !m_question.range->variable.isEmpty())
            asked->set({m_question.range->variable, QString::number(m_question.range->first)});
        m_question.variables = asked->variables();
        for (const QString& argument : arguments)
            m_question.rolls << asked->roll(argument);
        if (m_question.kind == Question::Kind::Attack)
            checkBonus();

        if (m_question.kind == Question::Kind::Odds && !m_question.range)
            return askOfEachRoll(*asked);
        for (const AskedRoll& roll : std::as_const(m_question.rolls)) {
            if (!asked->checked(roll))
                return Status::BadInput;
        }
        const std::optional<QList<Answer>> answers = exactAnswers(m_question);
        const Status status = answers ? write(*answers) : Status::BadInput;
        if (status == Status::Done)
            print(m_question, *answers);
        return status;
    }

private:
    void checkBonus() const {
        const QString& bonus = m_question.attack.bonus;
        const Parsed parsed = parse(bonus, {m_question.rolls.first().dialect, m_question.variables});
        if (!parsed.expression && parsed.remarks.first().variable.isEmpty())
            throw UsageError{"--bonus: " + parsed.remarks.first().message};
    }

    /// One roll that fails does not keep back the odds of the others, unless they are to share a file.
    Status askOfEachRoll(const AskedRolls& asked) {
        QList<std::pair<Question, QList<Answer>>> answered;
        Answer together;
        for (const AskedRoll& roll : std::as_const(m_question.rolls)) {
            Question single = m_question;
            single.rolls = {roll};
            const std::optional<QList<Answer>> answers = asked.checked(roll) ? exactAnswers(single) : std::nullopt;
            if (!answers)
                continue;
            answered.append({single, *answers});
            together.series += answers->first().series;
            if (m_format.isEmpty())
                print(single, *answers);
        }
        if (answered.size() < m_question.rolls.size())
            return Status::BadInput;

        const Status status = write({together});
        for (qsizetype i = 0; status == Status::Done && !m_format.isEmpty() && i < answered.size(); ++i)
            print(answered[i].first, answered[i].second);
        return status;
    }

    /// Nothing after reporting a failure, with the estimate if there is one.
    std::optional<QList<Answer>> exactAnswers(const Question& question) const {
        const Result<QList<Answer>> answers = answer(question);
        if (answers && !answers->first().refusal)
            return *answers;

        Diagnostic error = answers ? *answers->first().refusal : answers.diagnostics.first();
        if (question.rolls.size() == 1 && question.kind == Question::Kind::Odds)
            error.where.file.clear();
        if (error.id == u"too-complex" && !m_call.isSet("patient"))
            error.cause = Tr::tr("%1; --patient allows more").arg(error.cause);
        m_call.report({error});

        Json json = errorJson(error);
        if (answers && m_call.wantsJson())
            json.set("estimate", answerJson(question, answers->first()));
        m_call.printJson(json);
        if (answers && !m_call.wantsJson())
            printForPeople(question, answers->first());
        return std::nullopt;
    }

    Status write(const QList<Answer>& answers) const {
        if (m_format.isEmpty())
            return Status::Done;
        m_call.console().prepareDrawing();
        const render::AnswerChart chart = render::chartOf(m_question, answers, m_measure);
        const Result<OutputFiles> files = formatById(render::oddsFormats(), m_format)->write(chart, m_call.value("o"));
        return m_call.write(files, m_call.values("rolls"));
    }

    void print(const Question& question, const QList<Answer>& answers) const {
        if (m_call.wantsJson()) {
            for (const Answer& each : answers)
                printJsonLines(question, each);
        } else if (question.range) {
            m_call.print(rangeTable(*question.range, answers));
        } else {
            printForPeople(question, answers.first());
        }
    }

    void printJsonLines(const Question& question, Answer answer) const {
        const qsizetype lines = question.kind == Question::Kind::Odds ? answer.series.size() : 1;
        const qsizetype figuresOfALine = answer.figures.size() / lines;
        for (qsizetype i = 0; i < lines; ++i) {
            m_call.printJson(answerJson(question, answer));
            answer.series.removeFirst();
            answer.figures.remove(0, figuresOfALine);
        }
    }

    void printForPeople(const Question& question, const Answer& answer) const {
        if (question.kind == Question::Kind::Attack)
            m_call.print(Tr::tr("Each attack has a chance of %1 to hit, and of %2 to be critical")
                             .arg(chanceText(answer.figure(u"hit")), chanceText(answer.figure(u"crit"))));
        for (const NamedOdds& each : answer.series)
            m_call.print(each.name + ": " + summaryText(each.odds));
        if (question.target)
            m_call.print(Tr::tr("At least %1: %2").arg(*question.target).arg(chanceText(answer.figure(u"target"))));

        const NamedOdds& first = answer.series.first();
        if (!first.shares.isEmpty() && question.kind != Question::Kind::Attack)
            m_call.print(sharesTable(first.shares) + u'\n');
        if (m_format.isEmpty() && question.kind != Question::Kind::Versus)
            m_call.print(terminalChart(first.odds) + u'\n');
    }

    const Invocation& m_call;
    Question m_question;
    QString m_format;
    Measure m_measure = Measure::Exactly;
};

Status showOdds(Invocation& call) {
    Question question{.target = call.integer("target", -dice::limits::value, dice::limits::value)};
    if (call.isSet("bands") || call.isSet("band-names"))
        question.bands = usable(Bands::parse(call.value("bands"), call.value("band-names")), "bands");
    return Asker(call, question).ask(call.arguments());
}

Status showVersus(Invocation& call) {
    return Asker(call, {.kind = Question::Kind::Versus}).ask(call.arguments());
}

Status showAttack(Invocation& call) {
    for (const char* option : {"bonus", "ac", "damage"}) {
        if (!call.isSet(option))
            throw UsageError{Tr::tr("an attack needs --bonus, --ac and --damage")};
    }
    if (call.isSet("advantage") && call.isSet("disadvantage"))
        throw UsageError{Tr::tr("advantage and disadvantage cancel out; give one or neither")};

    Question question{.kind = Question::Kind::Attack};
    Attack& attack = question.attack;
    attack.bonus = call.value("bonus");
    attack.criticalFrom = call.integer("crit", 2, 20).value_or(20);
    attack.attacks = call.integer("attacks", 1, Attack::mostAttacks).value_or(1);
    if (call.isSet("advantage") || call.isSet("disadvantage"))
        attack.edge = call.isSet("advantage") ? Attack::Edge::Advantage : Attack::Edge::Disadvantage;

    if (const std::optional<Diagnostic> fault = question.setArmourClass(call.value("ac")))
        throw UsageError{"--ac: " + fault->cause};
    return Asker(call, question).ask({call.value("damage")});
}

} // namespace

QList<Command> questionCommands() {
    const QList<Option> shared =
        QList<Option>{outputOption(Tr::tr("Write a chart, or the odds as CSV")),
                      formatOption(writableFormats(render::oddsFormats())),
                      {{"show"}, "MEASURE", Tr::tr("What a written chart shows: exactly, at-least or at-most")},
                      {{"vary"}, "NAME=A..B", Tr::tr("Answer for each value of a variable from A to B")},
                      {{"patient"}, {}, Tr::tr("Work for up to about half a minute on odds that would be refused")}} +
        expressionOptions();
    const QList<Option> ofOdds{
        {{"target"}, "N", Tr::tr("Also give the chance of at least this total")},
        {{"bands"}, "TOTALS", Tr::tr("Also give the chances of the bands that begin at these totals, such as 7,10")},
        {{"band-names"}, "NAMES", Tr::tr("Names for the bands, from the lowest, between commas")}};
    const QList<Option> ofAttack{
        {{"bonus"}, "N", Tr::tr("What is added to the d20: a number or an expression")},
        {{"ac"}, "N", Tr::tr("The armour class, or a range such as 10..20")},
        {{"damage"}, "EXPR", Tr::tr("The damage of a hit")},
        {{"advantage"}, {}, Tr::tr("Advantage: the better of two d20")},
        {{"disadvantage"}, {}, Tr::tr("Disadvantage: the worse of two d20")},
        {{"crit"}, "N", Tr::tr("The lowest natural roll that is a critical hit; 20 unless given")},
        {{"attacks"}, "N", Tr::tr("How many attacks are made in a round")}};

    return {
        {.verb = "odds",
         .summary = Tr::tr("Show the exact odds of one or more expressions"),
         .arguments = "EXPR…",
         .mostArguments = Command::unlimited,
         .options = ofOdds + shared,
         .examples = {"2d20kh1+5 --target 15", "3d6 4d6kh3 -o chart.png", "2d6+@stat --bands 7,10 --vary stat=-1..3"},
         .run = showOdds},
        {.verb = "versus",
         .summary = Tr::tr("Show the chances that one roll beats, ties and loses to another"),
         .arguments = "A B",
         .leastArguments = 2,
         .mostArguments = 2,
         .options = shared,
         .examples = {"d20+3 2d10", "d20+@skill d20+5 --vary skill=0..10 -o chart.png"},
         .run = showVersus},
        {.verb = "attack",
         .summary = Tr::tr("Show the chance to hit an armour class, and the damage in a round"),
         .leastArguments = 0,
         .mostArguments = 0,
         .options = ofAttack + shared,
         .examples = {"--bonus 5 --ac 15 --damage 1d8+3",
                      "--bonus 7 --ac 10..20 --damage 2d6+4 --attacks 2 --advantage"},
         .run = showAttack}};
}

} // namespace chancery::cli
