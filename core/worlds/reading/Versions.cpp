#include "core/worlds/Templates.h"

#include <QRegularExpression>
#include <QSet>

namespace chancery::worlds {
namespace {

qsizetype usesOfVersionTwo(const Json& value) {
    static const QSet<QString> keys{"seed",   "language", "tables",     "style",          "width",  "height",
                                    "locks",  "keys",     "edits",      "exits",          "unique", "required",
                                    "plural", "corridor", "encounters", "encounterChance"};
    static const QRegularExpression directive(R"((?<!\\)\{(table|keep|again|a|plural|count):)");
    qsizetype uses = value.isString() ? value.toString().count(directive) : 0;
    for (const Json& item : value.items())
        uses += usesOfVersionTwo(item);
    for (const JsonMember& member : value.members())
        uses += usesOfVersionTwo(member.value) + (keys.contains(member.key) ? 1 : 0);
    return uses;
}

} // namespace

void raiseVersion(Json& root, const Json& before) {
    if (root["version"].toInteger() == 1 && usesOfVersionTwo(root) > usesOfVersionTwo(before))
        root.set("version", newestTemplateVersion);
}

} // namespace chancery::worlds
