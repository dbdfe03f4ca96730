#pragma once

#include "core/dice/Odds.h"
#include "core/dice/Parser.h"

/// What designers ask of some rolls. The window and the command line both ask through `answer`.
namespace chancery::dice {

/// An expression, with the name under which it is shown and the dialect in which it is read.
struct AskedRoll {
    QString name;
    QString text;
    Dialect dialect = Dialect::Default;
};

/// Ranges of totals that between them cover all.
struct Bands {
    QList<qint64> starts; ///< The lowest total of each band but the first, in rising order.
    QStringList names;    ///< For as many bands as have one.

    /// "7,10" and "miss, weak hit, strong hit".
    static Result<Bands> parse(const QString& starts, const QString& names = {});

    qsizetype count() const { return starts.isEmpty() ? 0 : starts.size() + 1; }
    qsizetype indexOf(qint64 total) const;
    std::optional<qint64> low(qsizetype band) const;
    std::optional<qint64> high(qsizetype band) const;
    /// "weak hit (7 to 9)", or "7 to 9".
    QString title(qsizetype band) const;
};

/// By the rules of the fifth edition of D&D.
struct Attack {
    enum class Edge { None, Advantage, Disadvantage };

    static constexpr qint64 mostAttacks = 100;
    static constexpr qint64 greatestArmourClass = 1'000'000;

    QString bonus = "0"; ///< An expression, read as the damage is.
    qint64 armourClass = 15;
    Edge edge = Edge::None;
    qint64 criticalFrom = 20;
    qint64 attacks = 1;
};

/// Whole values for one variable, or for the armour class.
struct Range {
    static constexpr qint64 mostValues = 101;

    QString variable; ///< Empty for the armour class.
    qint64 first = 0;
    qint64 last = 0;

    /// "10..20" or "10-20".
    static Result<Range> parse(const QString& variable, const QString& text);
    QString title() const;
};

struct Question {
    enum class Kind {
        Odds,
        Versus, ///< The first of two rolls against the second.
        Attack, ///< The one roll is the damage.
    };

    Kind kind = Kind::Odds;
    QList<AskedRoll> rolls;
    QList<Variable> variables;
    std::optional<qint64> target;
    Bands bands;
    Attack attack;
    std::optional<Range> range;
    double allowance = Budget::quick; ///< For each roll, or for all of a range.

    /// From "15", or from "10..20", which sets the range. Returns what is wrong with the text.
    std::optional<Diagnostic> setArmourClass(const QString& text);
};

/// One number of an answer.
struct Figure {
    enum class Kind { Chance, Mean };

    QString id; ///< Never translated.
    QString name;
    Kind kind = Kind::Chance;
    double value = 0;

    QString text() const;
};

struct Answer {
    qint64 value = 0;        ///< Of the range, if the question has one.
    QList<NamedOdds> series; ///< Of each roll, or of the damage in a round.
    QList<Figure> figures;
    /// Set if the exact odds were refused, so that all this is an estimate.
    std::optional<Diagnostic> refusal;

    double figure(QStringView id) const;
};

/// One answer, or one for each value of the range.
Result<QList<Answer>> answer(const Question& question, const std::stop_token& stop = {});

/// A row for each value of the range, and a column for each figure.
QByteArray rangeCsv(const Range& range, const QList<Answer>& answers);

} // namespace chancery::dice
