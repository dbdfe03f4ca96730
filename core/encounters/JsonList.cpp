#include "core/encounters/JsonList.h"

#include "core/common/JsonText.h"
#include "core/common/Tr.h"

#include <cmath>

namespace chancery::encounters {
namespace {

QString cellOf(const Json& value) {
    if (value.isString() || value.isNull())
        return value.toString().normalized(QString::NormalizationForm_C).trimmed();
    return value.isNumber() ? numberText(value.toDouble()) : QString::fromUtf8(compactJson(value));
}

QStringList tagsOf(const Json& value) {
    QStringList tags;
    for (const Json& item : value.isArray() ? value.items() : Json::Array{value})
        tags << cellOf(item).simplified();
    tags.removeAll(QString());
    return tags;
}

const char* factorKey(const Json& object) {
    const bool isMisspelt = object.contains("occurence_factor") && !object.contains("occurrence_factor");
    return isMisspelt ? "occurence_factor" : "occurrence_factor";
}

Entry entryOf(const Json& object, ListKind kind, int position) {
    Entry entry{.name = cellOf(object["name"]).simplified(),
                .origin = {.id = cellOf(object["id"]), .row = position, .object = object}};
    if (kind == ListKind::Tags) {
        entry.type = cellOf(object["type"]);
        return entry;
    }
    entry.tags = tagsOf(object["tags"]);
    entry.notes = cellOf(object["notes"]);
    if (kind == ListKind::Encounters) {
        entry.factor = cellOf(object[factorKey(object)]);
        entry.onlyWhen = tagsOf(object["only_when"]);
        entry.quantity = cellOf(object["quantity"]);
    }
    return entry;
}

/// A member that still says the same stays as it was written.
void update(Json& object, const char* key, const QString& text, bool isNumeric = false) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (cellOf(object[key]) != text)
        object.set(key, isNumeric && isNumber && std::isfinite(number) && numberText(number) == text ? Json(number)
                                                                                                     : Json(text));
}

Json objectOf(const Entry& entry, ListKind kind) {
    Json object = entry.origin.object.isObject() ? entry.origin.object : Json::object();
    if (const QString& id = entry.origin.id; cellOf(object["id"]) != id)
        object.set("id", id.toLongLong());
    object.set("name", entry.name);
    if (kind == ListKind::Tags) {
        object.set("type", entry.type);
        return object;
    }
    if (kind == ListKind::Encounters)
        update(object, factorKey(object), entry.factor, true);
    object.set("tags", entry.tags);
    if (kind == ListKind::Encounters) {
        if (entry.onlyWhen != tagsOf(object["only_when"]))
            object.set("only_when", entry.onlyWhen);
        update(object, "quantity", entry.quantity);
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

bool hasUnusedMembers(const EntryList& list, ListKind kind) {
    QStringList used{"id", "name"};
    used << (kind == ListKind::Tags ? QStringList{"type"} : QStringList{"tags", "notes"});
    if (kind == ListKind::Encounters)
        used << "occurrence_factor"
             << "occurence_factor"
             << "only_when"
             << "quantity";
    return list.file.root.members().size() > 1 || std::ranges::any_of(list.entries, [&used](const Entry& entry) {
               return std::ranges::any_of(entry.origin.object.members(),
                                          [&used](const JsonMember& member) { return !used.contains(member.key); });
           });
}

} // namespace chancery::encounters
