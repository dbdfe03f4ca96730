#include "core/dice/questions/Questions.h"

#include "core/common/Tr.h"
#include "core/dice/questions/AttackOdds.h"
#include "core/sheets/codecs/Csv.h"

#include <QRegularExpression>

namespace chancery::dice {
namespace {

double chanceBetween(const Odds& odds, const std::optional<qint64>& low, const std::optional<qint64>& high) {
    long double sum = 0;
    for (const Odds::Line& line : odds.lines) {
        if (line.total >= low.value_or(line.total) && line.total <= high.value_or(line.total))
            sum += line.exactly;
    }
    return std::min(1.0, static_cast<double>(sum));
}

/// Makes the answer for one set of values. Throws the `Diagnostics` that prevent it.
class Answerer {
public:
    /// Without `shared`, each roll has a budget of its own, and an estimate stands in for odds that exceed it.
    Answerer(const Question& question, Budget* shared, std::stop_token stop)
        : m_question(question), m_shared(shared), m_stop(std::move(stop)) {}

    Answer run() {
        if (m_question.kind == Question::Kind::Attack)
            answerAttack();
        else if (m_question.kind == Question::Kind::Versus)
            answerVersus();
        else
            answerOdds();
        return m_answer;
    }

private:
    template <class T>
    static T orFail(Result<T> result, const QString& name) {
        if (!result)
            throw inFile({firstError(result.diagnostics)}, excerpt(name, 30));
        return std::move(*result);
    }

    Expression expressionOf(const AskedRoll& roll) const {
        // Warnings are for whoever shows the text, so the work of finding other readings is saved.
        const Dialect dialect = roll.dialect == Dialect::Default ? Dialect::Chancery : roll.dialect;
        const Parsed parsed = parse(roll.text, {dialect, m_question.variables});
        if (parsed.expression)
            return *parsed.expression;
        const Remark& refusal = parsed.remarks.first();
        throw Diagnostics{Diagnostic::error(refusal.id, refusal.message, {.file = excerpt(roll.name, 30)})};
    }

    /// Whether an estimate is to stand in for these odds.
    bool needsEstimate(const Result<Odds>& exact) {
        if (exact || m_shared || exact.diagnostics.first().id != u"too-complex")
            return false;
        m_answer.refusal = exact.diagnostics.first();
        return true;
    }

    /// If even the rolls fail, the refusal of the odds is what there is to say.
    static Odds estimateOrFail(Result<Odds> estimate, const Result<Odds>& exact, const QString& name) {
        const bool isStopped = !estimate && estimate.diagnostics.first().id == u"stopped";
        return estimate || isStopped ? orFail(std::move(estimate), name) : orFail(exact, name);
    }

    Odds oddsOf(const AskedRoll& roll) {
        const Expression expression = expressionOf(roll);
        Budget own(m_question.allowance, m_stop);
        Result<Odds> exact = odds(expression, m_shared ? *m_shared : own);
        if (needsEstimate(exact))
            return estimateOrFail(estimatedOdds(expression, m_stop), exact, roll.name);
        return orFail(std::move(exact), roll.name);
    }

    void addFigure(const QString& id, const QString& name, double value, Figure::Kind kind = Figure::Kind::Chance) {
        m_answer.figures.append({id, name, kind, value});
    }

    void answerOdds() {
        for (const AskedRoll& roll : m_question.rolls) {
            NamedOdds series{roll.name, oddsOf(roll)};
            const QString prefix = m_question.rolls.size() > 1 ? excerpt(roll.name, 24) + ": " : QString();
            const Bands& bands = m_question.bands;
            for (qsizetype band = 0; band < bands.count(); ++band) {
                series.shares.append(
                    {bands.title(band), chanceBetween(series.odds, bands.low(band), bands.high(band))});
                addFigure("band", prefix + bands.title(band), series.shares.last().chance);
            }
            if (const std::optional<qint64>& target = m_question.target)
                addFigure("target", prefix + Tr::tr("At least %1").arg(*target),
                          series.odds.chance(Measure::AtLeast, *target));
            addFigure("mean", prefix + Tr::tr("Mean"), series.odds.mean, Figure::Kind::Mean);
            m_answer.series << series;
        }
    }

    void answerVersus() {
        for (const AskedRoll& roll : m_question.rolls)
            m_answer.series.append({roll.name, oddsOf(roll)});

        const Odds& other = m_answer.series.at(1).odds;
        long double win = 0;
        long double tie = 0;
        long double lose = 0;
        for (const Odds::Line& line : m_answer.series.at(0).odds.lines) {
            win += line.exactly * other.chance(Measure::AtMost, line.total - 1);
            tie += line.exactly * other.chance(Measure::Exactly, line.total);
            lose += line.exactly * other.chance(Measure::AtLeast, line.total + 1);
        }
        addFigure("win", Tr::tr("Win"), std::min(1.0, static_cast<double>(win)));
        addFigure("tie", Tr::tr("Tie"), std::min(1.0, static_cast<double>(tie)));
        addFigure("lose", Tr::tr("Lose"), std::min(1.0, static_cast<double>(lose)));
        for (const Figure& figure : std::as_const(m_answer.figures))
            m_answer.series.first().shares.prepend({figure.name, figure.value});
    }

    void answerAttack() {
        const Attack& attack = m_question.attack;
        const AskedRoll& roll = m_question.rolls.first();
        Budget own(m_question.allowance, m_stop);
        Budget& budget = m_shared ? *m_shared : own;
        const QString bonusName = Tr::tr("attack bonus");
        const Odds bonus = orFail(odds(expressionOf({bonusName, attack.bonus, roll.dialect}), budget), bonusName);
        const AttackOdds model(attack, bonus, expressionOf(roll));

        Result<Odds> exact = model.damageInRound(budget);
        const Odds damage = needsEstimate(exact) ? estimateOrFail(model.estimatedDamage(m_stop), exact, roll.name)
                                                 : orFail(std::move(exact), roll.name);
        m_answer.series.append({Tr::tr("Damage in a round"),
                                damage,
                                {{Tr::tr("Miss"), 1 - model.hit()},
                                 {Tr::tr("Ordinary hit"), model.hit() - model.critical()},
                                 {Tr::tr("Critical hit"), model.critical()}}});
        addFigure("hit", Tr::tr("Hit"), model.hit());
        addFigure("crit", Tr::tr("Critical hit"), model.critical());
        addFigure("mean", Tr::tr("Mean damage in a round"), damage.mean, Figure::Kind::Mean);
    }

    const Question& m_question;
    Budget* m_shared;
    std::stop_token m_stop;
    Answer m_answer;
};

bool usesVariable(const Question& question, const QString& name) {
    QStringList texts;
    for (const AskedRoll& roll : question.rolls)
        texts << roll.text;
    if (question.kind == Question::Kind::Attack)
        texts << question.attack.bonus;
    return std::ranges::count(variablesIn(texts), variableKey(name), variableKey) > 0;
}

QList<Answer> answersOverRange(Question question, const std::stop_token& stop) {
    const Range range = *question.range;
    if (!range.variable.isEmpty())
        question.variables.append({range.variable, {}});

    Budget budget(question.allowance, stop);
    QList<Answer> answers;
    for (qint64 value = range.first; value <= range.last; ++value) {
        if (range.variable.isEmpty())
            question.attack.armourClass = value;
        else
            question.variables.last().value = QString::number(value);

        try {
            answers << Answerer(question, &budget, stop).run();
        } catch (Diagnostics& errors) {
            Diagnostic& error = errors.first();
            if (error.id == u"too-complex")
                error.cause = Tr::tr("the exact odds for all of this range would take too much work");
            else if (value > range.first && error.id != u"stopped")
                error.cause = Tr::tr("with %1 at %2, %3").arg(range.title(), QString::number(value), error.cause);
            throw;
        }
        answers.last().value = value;
    }

    if (!range.variable.isEmpty() && !usesVariable(question, range.variable))
        throw Diagnostics{Diagnostic::error("unused-variable",
                                            Tr::tr("no roll uses the variable \"%1\"").arg(excerpt(range.variable)))};
    return answers;
}

} // namespace

Result<Bands> Bands::parse(const QString& starts, const QString& names) {
    constexpr qsizetype mostBands = 20;
    static const QRegularExpression separator(R"(\s*[,;]\s*|\s+)");
    Bands bands;
    for (const QString& word : starts.trimmed().replace(u'−', u'-').split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const qint64 start = word.toLongLong(&isNumber);
        if (!isNumber || start < -limits::value || start > limits::value)
            return Diagnostic::error("bad-bands",
                                     Tr::tr("\"%1\" is not the lowest total of a band").arg(excerpt(word, 20)));
        if (!bands.starts.isEmpty() && start <= bands.starts.last())
            return Diagnostic::error("bad-bands", Tr::tr("the lowest totals of the bands must rise, as in 7,10"));
        bands.starts << start;
    }
    if (bands.starts.isEmpty() || bands.count() > mostBands)
        return Diagnostic::error("bad-bands", Tr::tr("give the lowest total of each band after the first, as in 7,10, "
                                                     "for at most %1 bands")
                                                  .arg(mostBands));

    for (const QString& name : names.split(u','))
        bands.names << name.trimmed();
    return bands;
}

qsizetype Bands::indexOf(qint64 total) const {
    return std::ranges::upper_bound(starts, total) - starts.begin();
}

std::optional<qint64> Bands::low(qsizetype band) const {
    return band > 0 ? std::optional(starts[band - 1]) : std::nullopt;
}

std::optional<qint64> Bands::high(qsizetype band) const {
    return band < starts.size() ? std::optional(starts[band] - 1) : std::nullopt;
}

QString Bands::title(qsizetype band) const {
    const std::optional<qint64> from = low(band);
    const std::optional<qint64> to = high(band);
    QString totals;
    if (from && to)
        totals = from == to ? QString::number(*from) : Tr::tr("%1 to %2").arg(*from).arg(*to);
    else
        totals = from ? Tr::tr("%1 or more").arg(*from) : Tr::tr("%1 or less").arg(to.value_or(0));
    return names.value(band).isEmpty() ? totals : excerpt(names[band], 30) + " (" + totals + u')';
}

Result<Range> Range::parse(const QString& variable, const QString& text) {
    static const QRegularExpression ends(R"(^\s*([-+]?[0-9]{1,6})\s*(?:\.\.|-|–)\s*([-+]?[0-9]{1,6})\s*$)");
    const QRegularExpressionMatch match = ends.match(text);
    const Range range{variable, match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    if (!match.hasMatch() || range.last < range.first || range.last - range.first >= mostValues)
        return Diagnostic::error(
            "bad-range", Tr::tr("a range runs upwards through at most %1 whole numbers, as in 10..20").arg(mostValues));
    return range;
}

QString Range::title() const {
    return variable.isEmpty() ? Tr::tr("Armour class") : variable;
}

std::optional<Diagnostic> Question::setArmourClass(const QString& text) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (isNumber && number >= -Attack::greatestArmourClass && number <= Attack::greatestArmourClass) {
        attack.armourClass = number;
        return std::nullopt;
    }

    range = Range::parse({}, text).value;
    if (range)
        return std::nullopt;
    return Diagnostic::error("bad-range",
                             Tr::tr("an armour class is a whole number, or a rising range of at most %1 of "
                                    "them, such as 10..20")
                                 .arg(Range::mostValues));
}

QString Figure::text() const {
    return kind == Kind::Chance ? chanceText(value) : figureText(value);
}

double Answer::figure(QStringView id) const {
    return std::ranges::find_if(figures, [id](const Figure& each) { return each.id == id; })->value;
}

Result<QList<Answer>> answer(const Question& question, const std::stop_token& stop) {
    try {
        if (question.range)
            return answersOverRange(question, stop);
        return QList{Answerer(question, nullptr, stop).run()};
    } catch (const Diagnostics& errors) {
        return errors;
    }
}

QByteArray rangeCsv(const Range& range, const QList<Answer>& answers) {
    sheets::CsvRows rows{{sheets::guardFormula(range.title())}};
    for (const Figure& figure : answers.first().figures)
        rows.first() << sheets::guardFormula(figure.name);

    for (const Answer& each : answers) {
        rows.append({QString::number(each.value)});
        for (const Figure& figure : each.figures)
            rows.last() << QString::number(figure.value, 'g', 13);
    }
    return *encodeText(sheets::writeCsv(rows), Encoding::Utf8WithMark);
}

} // namespace chancery::dice
