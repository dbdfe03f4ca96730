#include "core/encounters/files/JsonList.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <cmath>

namespace chancery::encounters {
namespace {

QStringList tagsOf(const Json& value) {
    QStringList tags;
    for (const Json& item : value.isArray() ? value.items() : Json::Array{value})
        tags << memberText(item).simplified();
    tags.removeAll(QString());
    return tags;
}

const char* factorKey(const Json& object) {
    const bool isMisspelt = object.contains("occurence_factor") && !object.contains("occurrence_factor");
    return isMisspelt ? "occurence_factor" : "occurrence_factor";
}

Entry subTableRowOf(const Json& object, int position) {
    return {.name = memberText(object["text"]),
            .factor = memberText(object["factor"]),
            .table = memberText(object["table"]).simplified(),
            .origin = {.row = position, .object = object}};
}

Entry entryOf(const Json& object, ListKind kind, int position) {
    if (kind == ListKind::Tables)
        return subTableRowOf(object, position);

    Entry entry{.name = memberText(object["name"]).simplified(),
                .origin = {.id = memberText(object["id"]), .row = position, .object = object}};
    if (kind == ListKind::Tags) {
        entry.type = memberText(object["type"]);
        entry.once = memberText(object["exclusive"]);
        return entry;
    }
    entry.tags = tagsOf(object["tags"]);
    entry.notes = memberText(object["notes"]);
    if (kind == ListKind::Encounters) {
        entry.factor = memberText(object[factorKey(object)]);
        entry.onlyWhen = tagsOf(object["only_when"]);
        entry.quantity = memberText(object["quantity"]);
        entry.table = memberText(object["own_table"]).simplified();
        entry.range = memberText(object["own_range"]);
        entry.once = memberText(object["unique"]);
    } else {
        entry.die = memberText(object["own_die"]);
        entry.check = memberText(object["check"]);
    }
    return entry;
}

/// A member that still says the same stays as it was written.
void update(Json& object, const char* key, const QString& text, bool isNumeric = false) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (memberText(object[key]) != text)
        object.set(key, isNumeric && isNumber && std::isfinite(number) && numberText(number) == text ? Json(number)
                                                                                                     : Json(text));
}

Json objectOf(const Entry& entry, ListKind kind) {
    Json object = entry.origin.object.isObject() ? entry.origin.object : Json::object();
    if (kind == ListKind::Tables) {
        update(object, "table", entry.table);
        update(object, "text", entry.name);
        update(object, "factor", entry.factor, true);
        return object;
    }

    if (const QString& id = entry.origin.id; memberText(object["id"]) != id)
        object.set("id", id.toLongLong());
    object.set("name", entry.name);
    if (kind == ListKind::Tags) {
        object.set("type", entry.type);
        update(object, "exclusive", entry.once);
        return object;
    }
    if (kind == ListKind::Encounters)
        update(object, factorKey(object), entry.factor, true);
    object.set("tags", entry.tags);
    if (kind == ListKind::Encounters) {
        if (entry.onlyWhen != tagsOf(object["only_when"]))
            object.set("only_when", entry.onlyWhen);
        update(object, "quantity", entry.quantity);
        update(object, "own_table", entry.table);
        update(object, "own_range", entry.range);
        update(object, "unique", entry.once);
    } else {
        update(object, "own_die", entry.die);
        update(object, "check", entry.check);
    }
    update(object, "notes", entry.notes);
    return object;
}

} // namespace

Result<EntryList> readJsonList(QByteArrayView bytes, const QString& file, ListKind kind) {
    Result<Json> root = parseJson(bytes, file);
    if (!root)
        return root.diagnostics;
    const Json items = root->isArray() ? *root : (*root)[listId(kind)];
    if (!items.isArray())
        return Diagnostic::error("bad-json-list", Tr::tr("the array \"%1\" is missing").arg(listId(kind)),
                                 {.file = file});

    EntryList list{.file = {.name = file, .isJson = true, .root = root->isArray() ? Json::array() : *root}};
    if (root->isObject())
        list.file.root.set(listId(kind), Json::array());
    int position = 0;
    for (const Json& item : items.items()) {
        ++position;
        if (item.isObject())
            list.entries << entryOf(item, kind, position);
        else
            root.diagnostics << Diagnostic::error("bad-json-list",
                                                  Tr::tr("each entry must be an object with a \"name\""),
                                                  {.file = file, .part = Tr::tr("entry %1").arg(position)});
    }
    for (qsizetype i = 1; kind == ListKind::Tables && i < list.entries.size(); ++i) {
        if (list.entries[i].table.isEmpty())
            list.entries[i].table = list.entries[i - 1].table;
    }
    qsizetype tagUses = 0;
    for (const Entry& entry : std::as_const(list.entries))
        tagUses += entry.tags.size() + entry.onlyWhen.size();
    if (tagUses > mostTagUses)
        return tooManyTags(file);
    return Result<EntryList>::unlessErrors(list, root.diagnostics);
}

QByteArray writeJsonList(const EntryList& list, ListKind kind) {
    Json items = Json::array();
    for (const Entry& entry : list.entries)
        items.append(objectOf(entry, kind));
    if (list.file.root.isArray())
        return indentedJson(items);
    Json root = list.file.root;
    root.set(listId(kind), items);
    return indentedJson(root);
}

QString memberText(const Json& value) {
    if (value.isString() || value.isNull())
        return value.toString().normalized(QString::NormalizationForm_C).trimmed();
    return value.isNumber() ? numberText(value.toDouble()) : QString::fromUtf8(compactJson(value));
}

QStringList usedMembers(ListKind kind) {
    if (kind == ListKind::Tags)
        return {"id", "name", "type", "exclusive"};
    if (kind == ListKind::Tables)
        return {"table", "text", "factor"};
    if (kind == ListKind::Locations)
        return {"id", "name", "tags", "notes", "own_die", "check"};
    return {"id",       "name",      "tags",      "notes", "occurrence_factor", "occurence_factor", "only_when",
            "quantity", "own_table", "own_range", "unique"};
}

QStringList unusedMembers(const EntryList& list, ListKind kind) {
    const QStringList used = usedMembers(kind);
    QSet<QString> seen(used.begin(), used.end());
    QStringList unused;
    for (const Entry& entry : list.entries) {
        for (const JsonMember& member : entry.origin.object.members()) {
            if (!seen.contains(member.key))
                unused << member.key;
            seen << member.key;
        }
    }
    return unused;
}

bool hasUnusedMembers(const EntryList& list, ListKind kind) {
    return list.file.root.members().size() > 1 || !unusedMembers(list, kind).isEmpty();
}

} // namespace chancery::encounters
