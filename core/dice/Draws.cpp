#include "core/dice/Draws.h"

#include "core/common/Tr.h"
#include "core/dice/Expression.h"

namespace chancery::dice {

Result<Json::Array> draw(const Draw& request, random::Random& random) {
    const auto badIndex = [] {
        return Diagnostic::error("bad-prime", Tr::tr("a primed value is outside the list; its positions count from 0"));
    };
    if (request.kind == Draw::Kind::Number && request.high < request.low)
        return Diagnostic::error("bad-range",
                                 Tr::tr("the range from %1 to %2 runs backwards; give the lower number first")
                                     .arg(request.low)
                                     .arg(request.high));
    if (request.items.size() > Draw::mostItems)
        return Diagnostic::error("limit", Tr::tr("a list may have at most %L1 items").arg(Draw::mostItems));
    if (request.kind == Draw::Kind::Shuffle) {
        const std::optional<QStringList> order = random.shuffled(request.items);
        return order ? Result<Json::Array>(Json(*order).items()) : badIndex();
    }
    Json::Array results;
    QStringList items = request.items;
    for (qint64 i = 0; i < request.times; ++i) {
        if (request.kind == Draw::Kind::Number)
            results << Json(random.integer(request.low, request.high));
        else if (request.kind == Draw::Kind::Chance)
            results << Json(random.chance(request.percent));
        else if (const std::optional<QString> item = request.removes ? random.take(items) : random.pick(items))
            results << Json(*item);
        else if (items.isEmpty())
            results << Json();
        else
            return badIndex();
    }
    return results;
}

QString drawnText(const Json& result) {
    if (result.isBool())
        return result.toBool() ? Tr::tr("yes") : Tr::tr("no");
    return result.isNumber() ? QString::number(result.toInteger()) : result.toString(Tr::tr("(nothing left)"));
}

Result<QList<qint64>> parsePrimedValues(const QString& text) {
    QList<qint64> values;
    for (const QString& word : QString(text).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        values << word.toLongLong(&isNumber);
        if (!isNumber || values.last() < -limits::number || values.last() > limits::number)
            return Diagnostic::error(
                "bad-prime", Tr::tr("\"%1\" cannot be primed; write whole numbers, such as 6,3,5").arg(excerpt(word)));
    }
    return values;
}

} // namespace chancery::dice
