#include "core/encounters/files/Snapshot.h"

#include "core/common/JsonText.h"
#include "core/encounters/ExtraColumns.h"
#include "core/encounters/files/ListColumns.h"

#include <span>

namespace chancery::encounters {
namespace {

using sheets::Spellings;

/// Calls `visit(key, member)` for everything that a snapshot holds.
void visitMembers(auto& value, auto&& visit) {
    using Value = std::remove_cvref_t<decltype(value)>;
    if constexpr (std::is_same_v<Value, Entry>) {
        visit("name", value.name);
        visit("factor", value.factor);
        visit("tags", value.tags);
        visit("onlyWhen", value.onlyWhen);
        visit("quantity", value.quantity);
        visit("notes", value.notes);
        visit("type", value.type);
        visit("table", value.table);
        visit("range", value.range);
        visit("die", value.die);
        visit("check", value.check);
        visit("once", value.once);
        visit("strayCells", value.strayCells);
        visit("isFactorSplit", value.isFactorSplit);
        visit("id", value.origin.id);
        visit("unusedCells", value.origin.unusedCells);
        visit("object", value.origin.object);
    } else if constexpr (std::is_same_v<Value, sheets::ColumnChoice>) {
        visit("heading", value.heading);
        visit("role", value.role);
    } else {
        visit("entries", value.entries);
        visit("file", value.file.name);
        visit("isJson", value.file.isJson);
        visit("root", value.file.root);
        visit("encoding", value.file.style.encoding);
        visit("separator", value.file.style.separator);
        visit("lineEnd", value.file.style.lineEnd);
        visit("namesSeparator", value.file.style.namesSeparator);
        visit("spellings", value.file.style.spellings);
        visit("choices", value.file.choices);
        visit("titles", value.file.titles);
        visit("headings", value.file.headings);
        visit("tagLayout", value.file.tagLayout);
        visit("repeatsNames", value.file.repeatsNames);
    }
}

template <class Value>
Json packed(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return static_cast<int>(value);
    } else if constexpr (std::is_same_v<Value, QChar>) {
        return QString(value);
    } else if constexpr (std::is_same_v<Value, Spellings>) {
        return sheets::spellingsAsJson(value);
    } else if constexpr (std::is_convertible_v<Value, Json>) {
        return value;
    } else if constexpr (requires { value.begin(); }) {
        Json array = Json::array();
        for (const auto& item : value)
            array.append(packed(item));
        return array;
    } else {
        Json::Object members;
        visitMembers(value, [&members](const char* key, const auto& member) {
            if (member != std::remove_cvref_t<decltype(member)>())
                members.append(JsonMember{key, packed(member)});
        });
        return Json::object(members);
    }
}

template <class Value>
void unpack(const Json& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(json.toInteger());
    } else if constexpr (std::is_same_v<Value, QChar>) {
        value = (json.toString() + u',').front();
    } else if constexpr (std::is_same_v<Value, Spellings>) {
        value = sheets::spellingsFromJson(json);
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = json.toBool();
    } else if constexpr (std::is_same_v<Value, QString>) {
        value = json.toString();
    } else if constexpr (std::is_same_v<Value, Json>) {
        value = json;
    } else if constexpr (requires { value.begin(); }) {
        for (const Json& item : json.items())
            unpack(item, value.emplace_back());
    } else {
        visitMembers(value, [&json](const char* key, auto& member) { unpack(json[key], member); });
    }
}

constexpr auto snapshotFormat = "chancery-campaign-snapshot";
/// Version 2 added ready-made tables. Version 3 added sub-tables, the log, and the cells `check` and `once`.
constexpr int snapshotVersion = 3;

bool needsVersion3(const Campaign& campaign) {
    const auto hasNewCell = [](const Entry& entry) { return !entry.check.isEmpty() || !entry.once.isEmpty(); };
    const auto hasNewCells = [&](const EntryList& list) { return std::ranges::any_of(list.entries, hasNewCell); };
    return campaign.list(ListKind::Tables) != EntryList() || campaign.log != Log() ||
           std::ranges::any_of(campaign.lists, hasNewCells);
}

/// Before version 3, a column with this meaning was among the user's own.
void adoptColumn(EntryList& list, ListKind kind, Field field, const QString& jsonKey, QString Entry::*member) {
    const ExtraColumn column{jsonKey, ListColumns(list.file.headings, kind, list.file.choices).of(field)};
    if (column.index < 0 && !list.file.isJson)
        return;
    for (Entry& entry : list.entries) {
        entry.*member = extraCell(entry, column);
        if (!list.file.isJson)
            setExtraCell(entry, column, {});
    }
}

} // namespace

QByteArray toSnapshot(const Campaign& campaign) {
    if (needsVersion3(campaign))
        return compactJson(Json::object({{"format", snapshotFormat},
                                         {"version", snapshotVersion},
                                         {"lists", packed(campaign.lists)},
                                         {"log", logJson(campaign.log)}}));
    const std::span lists = std::span(campaign.lists).first(static_cast<size_t>(ListKind::Tables));
    return compactJson(Json::object({{"format", snapshotFormat}, {"version", 2}, {"lists", packed(lists)}}));
}

Result<Campaign> fromSnapshot(const QByteArray& bytes) {
    const Result<Json> root = parseJson(bytes);
    if (!root)
        return root.diagnostics;
    if (const std::optional<Diagnostic> error = checkFormatVersion(*root, snapshotFormat, snapshotVersion))
        return *error;
    Campaign campaign;
    for (const ListKind kind : allLists) {
        if (const Json& list = (*root)["lists"].at(static_cast<int>(kind)); list.isObject())
            unpack(list, campaign.list(kind));
    }

    if ((*root)["version"].toInteger() < 3) {
        adoptColumn(campaign.list(ListKind::Encounters), ListKind::Encounters, Field::Once, "unique", &Entry::once);
        adoptColumn(campaign.list(ListKind::Locations), ListKind::Locations, Field::Check, "check", &Entry::check);
        adoptColumn(campaign.list(ListKind::Tags), ListKind::Tags, Field::Once, "exclusive", &Entry::once);
        return campaign;
    }
    const Result<Log> log = logFromJson((*root)["log"]);
    if (!log)
        return log.diagnostics;
    campaign.log = *log;
    return campaign;
}

} // namespace chancery::encounters
