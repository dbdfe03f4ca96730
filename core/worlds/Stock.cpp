#include "core/worlds/Stock.h"

#include "core/common/Tr.h"
#include "core/text/Names.h"
#include "core/worlds/Templates.h"

#include <QSet>

namespace chancery::worlds {
namespace {

/// A larger number is written as dice are, which are cut to the limit with a warning.
Json countJson(const QString& count) {
    bool isNumber = false;
    const int number = count.toInt(&isNumber);
    return isNumber && number <= mostCopies ? Json(number) : Json(count);
}

Json stockRow(const tables::Row& row, const QString& campaign) {
    Json json = Json::object({{"table", row.table},
                              {"text", row.text.simplified()},
                              {"weight", std::min<qint64>(row.weight, mostRowWeight)}});
    if (!row.count.isEmpty())
        json.set("count", countJson(row.count));
    if (!row.notes.isEmpty())
        json.set("description", QString(row.notes).replace(u'\t', u' ').remove(u'\r'));
    if (row.isUnique)
        json.set("unique", true);
    json.set("from", campaign);
    return json;
}

Json withLocation(Json room, const QStringList& locations) {
    const auto location = std::ranges::find(locations, text::keyOf(room["id"].toString()), text::keyOf);
    if (location != locations.end() && !room.contains("encounters"))
        room.set("encounters", *location);
    return room;
}

} // namespace

Result<Json> withStock(const Json& file, const Stock& stock) {
    QSet<QString> incoming;
    for (const tables::Row& row : stock.rows)
        incoming << text::keyOf(row.table);

    Json::Array rows;
    for (const Json& row : file["tables"].items()) {
        const QString table = row["table"].toString();
        if (!incoming.contains(text::keyOf(table)))
            rows << row;
        else if (!row.contains("from"))
            return Diagnostic::error(
                "table-taken",
                Tr::tr("the campaign has a table \"%1\", and so has this world; rename one").arg(excerpt(table)));
    }
    for (const tables::Row& row : stock.rows)
        rows << stockRow(row, stock.campaign);

    Json::Array rooms;
    for (const Json& room : file["rooms"].items())
        rooms << withLocation(room, stock.locations);

    Json stocked = file;
    stocked.set("rooms", Json::array(rooms));
    stocked.set("tables", Json::array(rows));
    raiseVersion(stocked, file);
    return stocked;
}

} // namespace chancery::worlds
