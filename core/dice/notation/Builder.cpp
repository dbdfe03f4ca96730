#include "core/dice/notation/Builder.h"

#include <QRegularExpression>

namespace chancery::dice {
namespace {

/// The text without the number that ends it, and that number.
std::pair<QString, qint64> splitModifier(const QString& text) {
    static const QRegularExpression ending(R"((?:^\s*[-+]?|(?<=[^-+*/x<>=\s])\s*[-+])\s*\d{1,9}\s*$)");
    const QRegularExpressionMatch match = ending.match(text);
    return {text.left(match.capturedStart()).trimmed(), match.captured().remove(u' ').toLongLong()};
}

QString joinModifier(const QString& dice, qint64 modifier) {
    if (modifier == 0)
        return dice;
    return dice + (modifier > 0 && !dice.isEmpty() ? "+" : "") + QString::number(modifier);
}

} // namespace

QString withDie(const QString& text, int sides) {
    const QString die = u'd' + QString::number(sides);
    const QRegularExpressionMatch same =
        QRegularExpression(R"((?:^|\+)\s*(\d{0,4}))" + die + R"(\s*(?:[-+]|$))").match(text);
    if (same.hasMatch()) {
        const int count = same.capturedLength(1) > 0 ? same.captured(1).toInt() : 1;
        return QString(text).replace(same.capturedStart(1), same.capturedLength(1), QString::number(count + 1));
    }
    const auto [dice, modifier] = splitModifier(text);
    return joinModifier(dice.isEmpty() || dice.endsWith(u'+') || dice.endsWith(u'-') ? dice + die : dice + u'+' + die,
                        modifier);
}

QString withModifier(const QString& text, int change) {
    const auto [dice, modifier] = splitModifier(text);
    return joinModifier(dice, modifier + change);
}

QString withAdvantage(const QString& text, bool keepsHighest) {
    static const QRegularExpression d20(R"((?<![\w:])(?:2d20k?[hl]1?|1?d20)(?![\w:]))");
    const QString pair = keepsHighest ? "2d20kh1" : "2d20kl1";
    if (const QRegularExpressionMatch match = d20.match(text); match.hasMatch())
        return QString(text).replace(match.capturedStart(), match.capturedLength(),
                                     match.captured() == pair ? "d20" : pair);
    const auto [dice, modifier] = splitModifier(text);
    return joinModifier(dice.isEmpty() ? pair : pair + u'+' + dice, modifier);
}

} // namespace chancery::dice
