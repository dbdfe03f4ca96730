#include "core/dice/Expression.h"

#include <QtNumeric>

#include <algorithm>

namespace chancery::dice {

qint64 Ranks::overlap(qint64 first, qint64 count) const {
    return std::max<qint64>(0, std::min(to, first + count) - std::max(from, first));
}

Ranks Selection::kept(qint64 poolSize) const {
    const qint64 from = std::clamp<qint64>(keepHighest ? poolSize - *keepHighest : dropLowest.value_or(0), 0, poolSize);
    return {from, std::clamp(keepLowest ? *keepLowest : poolSize - dropHighest.value_or(0), from, poolSize)};
}

QList<qint64> Term::landmarkFaces() const {
    QList<qint64> faces = die.customFaces;
    if (!die.isCustom()) {
        const Condition whole{die.lowest, die.highest};
        for (const Condition& range : {whole, Condition::atLeast(1), reroll ? reroll->when : whole,
                                       explosion ? explosion->when : whole, success.value_or(whole)})
            faces << range.low - 1 << range.low << range.high << range.high + 1;
        faces.removeIf([&whole](qint64 face) { return !whole.matches(face); });
    }
    std::sort(faces.begin(), faces.end());
    faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
    return faces;
}

std::optional<qint64> apply(Operation operation, qint64 left, qint64 right) {
    qint64 result = 0;
    switch (operation) {
    case Operation::Add:
        result = left + right;
        break;
    case Operation::Subtract:
        result = left - right;
        break;
    case Operation::Multiply:
        if (qMulOverflow(left, right, &result))
            return std::nullopt;
        break;
    case Operation::Divide:
        if (right == 0) // Only a primed throw can make it so.
            return std::nullopt;
        result = left / right - (left % right != 0 && (left < 0) != (right < 0));
        break;
    case Operation::Max:
        return std::max(left, right);
    case Operation::Min:
        return std::min(left, right);
    }
    return result >= -limits::value && result <= limits::value ? std::optional(result) : std::nullopt;
}

} // namespace chancery::dice
