#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"
#include "core/random/Random.h"

namespace chancery::dice {

/// A random result that is not a roll of dice.
struct Draw {
    enum class Kind { Number, Chance, Pick, Shuffle };

    static constexpr qint64 greatestNumber = 1'000'000'000'000'000;
    static constexpr qsizetype mostItems = 100'000;

    Kind kind = Kind::Number;
    qint64 times = 1; ///< A shuffle is made once.
    qint64 low = 0;
    qint64 high = 0;
    double percent = 50;
    QStringList items;
    bool removes = false;
};

/// Numbers, booleans or items. A pick from an empty list is null.
Result<Json::Array> draw(const Draw& request, random::Random& random);
QString drawnText(const Json& result);

/// "6, 3 5": the values with which to prime the generator.
Result<QList<qint64>> parsePrimedValues(const QString& text);

} // namespace chancery::dice
