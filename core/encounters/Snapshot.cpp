#include "core/encounters/Snapshot.h"

#include "core/common/JsonText.h"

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
/// Version 2 added ready-made tables, and version 1 is read as one without any.
constexpr int snapshotVersion = 2;

} // namespace

QByteArray toSnapshot(const Campaign& campaign) {
    return compactJson(
        Json::object({{"format", snapshotFormat}, {"version", snapshotVersion}, {"lists", packed(campaign.lists)}}));
}

Result<Campaign> fromSnapshot(const QByteArray& bytes) {
    const Result<Json> root = parseJson(bytes);
    if (!root)
        return root.diagnostics;
    if (const std::optional<Diagnostic> error = checkFormatVersion(*root, snapshotFormat, snapshotVersion))
        return *error;
    Campaign campaign;
    for (const ListKind kind : allLists)
        unpack((*root)["lists"].at(static_cast<int>(kind)), campaign.list(kind));
    return campaign;
}

} // namespace chancery::encounters
