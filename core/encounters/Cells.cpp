#include "core/encounters/Cells.h"

#include "core/common/Tr.h"
#include "core/dice/Parser.h"
#include "core/dice/Roller.h"
#include "core/encounters/Campaign.h"
#include "core/encounters/Weight.h"
#include "core/encounters/tables/OwnTable.h"

#include <QRegularExpression>

namespace chancery::encounters {
namespace {

constexpr qint64 greatestFactor = 1'000'000 * factorUnit;
constexpr std::array<std::pair<const char*, qint64>, 7> rarities{{{"very common", 4'000'000},
                                                                  {"common", 2'000'000},
                                                                  {"uncommon", 1'000'000},
                                                                  {"rare", 500'000},
                                                                  {"very rare", 250'000},
                                                                  {"legendary", 100'000},
                                                                  {"never", 0}}};

/// digits × 10^exponent, exactly as written.
struct Decimal {
    QString digits; ///< Without leading zeros, so empty for 0.
    qint64 exponent = 0;
};

std::optional<Decimal> parseDecimal(const QString& text) {
    static const QRegularExpression form(R"(^\+?(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:[eE]([-+]?\d{1,9}))?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    Decimal decimal{match.captured(1) + match.captured(2), match.captured(3).toLongLong() - match.capturedLength(2)};
    while (decimal.digits.startsWith(u'0'))
        decimal.digits.remove(0, 1);
    return decimal;
}

/// Long division in decimal, rounding half up. Nothing where the result is out of range.
std::optional<qint64> millionthsOf(const Decimal& top, const Decimal& bottom) {
    const Weight divisor = bottom.digits.toULongLong();
    if (divisor == 0)
        return std::nullopt;
    if (top.digits.isEmpty())
        return 0;
    const qint64 digitsToTenMillionths = top.digits.size() + top.exponent - bottom.exponent + 7;
    Weight quotient = 0;
    Weight rest = 0;
    for (qint64 i = 0; i < digitsToTenMillionths && quotient <= 100 * greatestFactor; ++i) {
        rest = 10 * rest + (i < top.digits.size() ? top.digits[i].digitValue() : 0);
        quotient = 10 * quotient + rest / divisor;
        rest %= divisor;
    }
    const auto rounded = static_cast<qint64>((quotient + 5) / 10);
    return rounded >= 1 && rounded <= greatestFactor ? std::optional(rounded) : std::nullopt;
}

std::optional<qint64> numericFactor(const QString& text) {
    const QStringList parts = text.endsWith(u'%') ? QStringList{text.chopped(1), "100"} : text.split(u'/');
    const std::optional<Decimal> top = parseDecimal(parts.first());
    const std::optional<Decimal> bottom = parts.size() > 1 ? parseDecimal(parts.last()) : Decimal{"1"};
    return top && bottom && parts.size() <= 2 ? millionthsOf(*top, *bottom) : std::nullopt;
}

QString signedText(qint64 number) {
    return number == 0 ? QString() : (number > 0 ? "+" : "") + QString::number(number);
}

} // namespace

Result<qint64> parseFactor(const QString& text) {
    if (text.isEmpty())
        return factorUnit;
    if (const std::optional<qint64> value = numericFactor(text)) {
        static const QRegularExpression thousands(R"(^[1-9]\d{0,2},\d{3}$)");
        if (!text.contains(u',') || !thousands.match(text).hasMatch())
            return *value;
        const QString cause = Tr::tr("the factor \"%1\" is read as %2, because a comma is a decimal mark; leave it out "
                                     "of thousands");
        return {*value, {Diagnostic::warning("comma-factor", cause.arg(text, factorText(*value)))}};
    }
    const QString key = text.startsWith(u'-') ? text : keyOf(text);
    for (const auto& [word, value] : rarities) {
        if (key == QLatin1String(word))
            return value;
    }
    if (looksLikeDate(text))
        return Diagnostic::error("factor-is-date",
                                 Tr::tr("the factor \"%1\" looks like a date; a spreadsheet has probably converted a "
                                        "fraction, so type a decimal such as 0.5")
                                     .arg(excerpt(text)));
    return Diagnostic::error("bad-factor",
                             Tr::tr("\"%1\" is not a factor; write 0, a number from 0.000001 to 1000000 (2, 0.5, 1/2, "
                                    "50%), or one of: %2")
                                 .arg(excerpt(text), rarityWords().join(", ")));
}

QString factorText(qint64 millionths) {
    QString fraction = QString::number(factorUnit + millionths % factorUnit).mid(1);
    while (fraction.endsWith(u'0'))
        fraction.chop(1);
    return QString::number(millionths / factorUnit) + (fraction.isEmpty() ? fraction : u'.' + fraction);
}

QStringList rarityWords() {
    QStringList words;
    for (const auto& rarity : rarities)
        words << rarity.first;
    return words;
}

bool looksLikeDate(const QString& text) {
    static const QString month =
        R"((?:jan|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nil]|a[uo][gû]|ago|sep|o[ck]t|nov|d[eéi][cz]|ene))"
        R"((?:t|v|r|l|n|[uy]|uary|ruary|ch|il|e|ust|tember|ober|ember)?\.?)";
    static const QRegularExpression date(
        QString(
            R"(^(?:\d{1,4}[-/. ]+%1(?:[-/ ]+\d{2,4})?|%1[-/ ]\d{1,4}(?:,? \d{4})?|\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T].*)?)$)")
            .arg(month),
        QRegularExpression::CaseInsensitiveOption);
    return date.match(text).hasMatch();
}

bool isBrokenFormula(const QString& text) {
    static const QStringList errors{"#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#ERROR!"};
    return text.startsWith(u'#') && errors.contains(text);
}

Quantity Quantity::parse(const QString& text) {
    static const QRegularExpression form(
        R"(^(?:(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?|(\d*)\s*d\s*(\d+|%)\s*(?:([-+−x×*])\s*(\d+))?)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {Kind::Text, text};
    Quantity quantity{Kind::Dice, text};
    if (match.capturedLength(4) > 0) {
        const QString sign = match.captured(5).toLower().replace(u'x', u'*').replace(u'×', u'*').replace(u'−', u'-');
        quantity.dice = (match.capturedLength(3) > 0 ? match.captured(3) : "1") + u'd' +
                        match.captured(4).replace(u'%', "100") + sign + match.captured(6);
        const qint64 fewest = match.capturedLength(3) > 0 ? match.captured(3).toLongLong() : 1;
        const qint64 operand = match.captured(6).toLongLong();
        quantity.needsMinimum = (sign == u"-" && fewest <= operand) || (sign == u"*" && operand == 0);
    } else if (match.capturedLength(2) > 0) {
        const qint64 low = match.captured(1).toLongLong();
        const qint64 high = match.captured(2).toLongLong();
        quantity.kind = Kind::Range;
        quantity.dice = "1d" + QString::number(high - low + 1) + signedText(low - 1);
    } else {
        return {Kind::Number, text};
    }

    dice::Parsed parsed = dice::parse(quantity.dice);
    if (!parsed.expression)
        return {Kind::Text, text};
    quantity.expression = std::make_shared<dice::Expression>(std::move(*parsed.expression));
    return quantity;
}

QString Quantity::withMinimum(const QString& shownDice) const {
    return needsMinimum ? Tr::tr("%1, at least 1").arg(shownDice) : shownDice;
}

QString Quantity::roll(random::Random& random) const {
    const Result<dice::Roll> rolled = expression ? dice::roll(*expression, random) : Result<dice::Roll>();
    if (!rolled)
        return written;
    return QString::number(kind == Kind::Dice ? std::max<qint64>(1, rolled->total) : rolled->total);
}

Result<EncounterCheck> EncounterCheck::parse(const QString& text) {
    static const QRegularExpression odds(R"(^(\d{1,6})[-– ]*(?:in|/)[-– ]*(\d{1,6})$)",
                                         QRegularExpression::CaseInsensitiveOption);
    std::optional<EncounterCheck> check;
    if (const QRegularExpressionMatch match = odds.match(text.trimmed()); match.hasMatch())
        check = {match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    else if (const std::optional<qint64> share = numericFactor(text.trimmed()); share && text.contains(u'%'))
        check = {*share, factorUnit};

    if (check && check->outOf > 0 && check->hits <= check->outOf)
        return *check;
    return Diagnostic::error(
        "bad-check", Tr::tr("\"%1\" is not a check; write odds such as 1-in-6, or 0% to 100%").arg(excerpt(text)));
}

std::optional<bool> readTick(const QString& cell) {
    // Some lists tick a cell by repeating its heading.
    static const QStringList yes{"x", "yes", "y", "true", "1", "✓", "✔", "unique", "exclusive"};
    static const QStringList no{"no", "n", "false", "0"};
    if (isNoRange(cell) || no.contains(cell, Qt::CaseInsensitive))
        return false;
    return yes.contains(cell, Qt::CaseInsensitive) ? std::optional(true) : std::nullopt;
}

} // namespace chancery::encounters
