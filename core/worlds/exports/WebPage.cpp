#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/text/Directives.h"
#include "core/worlds/Prose.h"
#include "core/worlds/exports/Exports.h"

namespace chancery::worlds {
namespace {

/// %1 is the title and %2 the game as JSON. The script shows an author's text only through `textContent`.
constexpr const char* gamePage = R"html(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
:root { color-scheme: light dark; }
body { max-width: 36em; margin: 2em auto; padding: 0 1em; font: 1.15em/1.5 Georgia, serif; }
h1, footer { font: 0.85em sans-serif; opacity: 0.7; }
p { white-space: pre-line; }
button { font: inherit; margin: 0 0.4em 0.4em 0; padding: 0.3em 0.9em; cursor: pointer; }
.aside { font-style: italic; }
.news { font-weight: bold; }
</style>
</head>
<body>
<h1>%1</h1>
<main aria-live="polite"></main>
<nav></nav>
<footer></footer>
<script>
"use strict";
const game = %2;
const [main, nav, footer] = ["main", "nav", "footer"].map(tag => document.querySelector(tag));
const keys = new Set(), opened = new Set();
let here;

function add(parent, tag, text, style = "") {
  return text ? parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className: style})) : null;
}

function enter(number, before) {
  here = game.rooms[number];
  main.replaceChildren();
  nav.replaceChildren();
  add(main, "p", before, "aside");
  add(main, "h2", here.name);
  add(main, "p", here.description);
  add(main, "p", here.smell, "aside");
  for (const line of here.things) add(main, "p", line);
  for (const lock of here.keys.filter(lock => !keys.has(lock))) {
    keys.add(lock);
    add(main, "p", game.locks[lock].found, "news");
  }
  if (number === game.end) add(main, "p", game.won, "news");
  for (const exit of here.exits) {
    const isShut = "lock" in exit && !opened.has(exit.lock);
    add(nav, "button", isShut ? exit.shut : exit.label).onclick = () => go(exit);
  }
  footer.textContent = [...keys].map(lock => game.locks[lock].key).join(" · ");
}

function go(exit) {
  if (!("lock" in exit) || opened.has(exit.lock)) return enter(exit.to);
  if (!keys.has(exit.lock)) return add(main, "p", game.locks[exit.lock].refused, "news");
  opened.add(exit.lock);
  enter(exit.to, game.locks[exit.lock].opened);
}

document.onkeydown = event => {
  const way = {ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west"}[event.key];
  const exit = way && (here.exits.find(exit => exit.way === way) || here.exits.find(exit => exit.way.includes(way)));
  if (exit) {
    event.preventDefault();
    go(exit);
  }
};
enter(game.start, game.intro);
</script>
</body>
</html>
)html";

Json pageExit(const World& world, const Room& room, Way way) {
    Json exit = Json::object(
        {{"way", wayKey(way)}, {"label", wayName(way)}, {"to", world.numberAt(room.place.toward(way)) - 1}});
    if (const std::optional<int> lock = world.lockAt(room, way)) {
        exit.set("lock", *lock);
        exit.set("shut", Tr::tr("%1 (%2, locked)").arg(wayName(way), world.locks[*lock].door));
    }
    return exit;
}

/// "Four wolves: They look hungry."
QString pageThing(const World& world, const ThingGroup& group) {
    QString name = text::counted(group.count, group.first.name, group.first.plural, world.language);
    if (name != group.first.name && world.language == text::Language::English)
        name = text::capitalised(name);
    return group.descriptions.isEmpty() ? name : name + ": " + group.descriptions.join(" / ");
}

Json pageRoom(const World& world, const Room& room) {
    QStringList things;
    for (const ThingGroup& group : groupsOf(room.items) + groupsOf(room.npcs)) {
        if (!group.first.opens)
            things << pageThing(world, group);
    }
    Json keys = Json::array();
    for (const Thing& item : room.items) {
        if (item.opens)
            keys.append(*item.opens);
    }
    Json exits = Json::array();
    for (const Way way : room.ways())
        exits.append(pageExit(world, room, way));

    return Json::object({{"name", room.name},
                         {"description", room.description},
                         {"smell", room.smell},
                         {"things", things},
                         {"keys", keys},
                         {"exits", exits}});
}

Json pageLock(const World& world, const Lock& lock) {
    const QString key = definite(world, lock.key);
    const QString door = definite(world, lock.door);
    return Json::object({{"key", lock.key},
                         {"found", Tr::tr("You take %1.").arg(key)},
                         {"refused", Tr::tr("You need %1 to open %2.").arg(key, door)},
                         {"opened", Tr::tr("You unlock %1 with %2.").arg(door, key)}});
}

} // namespace

Result<QByteArray> toWebPage(const World& world) {
    Json rooms = Json::array();
    for (const Room& room : world.rooms)
        rooms.append(pageRoom(world, room));
    Json locks = Json::array();
    for (const Lock& lock : world.locks)
        locks.append(pageLock(world, lock));

    const Json game = Json::object({{"intro", world.intro},
                                    {"start", world.numberAt(world.start) - 1},
                                    {"end", world.end ? Json(world.numberAt(*world.end) - 1) : Json()},
                                    {"won", Tr::tr("You have found the way out.")},
                                    {"locks", locks},
                                    {"rooms", rooms}});
    const QString title = world.author.isEmpty() ? world.title : world.title + " · " + world.author;
    const QString script = QString::fromUtf8(compactJson(game)).replace(u'<', "\\u003c"); // No text can end the script.
    return QString::fromUtf8(gamePage).arg(title.toHtmlEscaped(), script).toUtf8();
}

} // namespace chancery::worlds
