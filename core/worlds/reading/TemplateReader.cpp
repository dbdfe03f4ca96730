#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/dice/Bounds.h"
#include "core/dice/Parser.h"
#include "core/text/Names.h"
#include "core/worlds/Templates.h"
#include "core/worlds/reading/EditReader.h"
#include "core/worlds/reading/TextChecks.h"

#include <QRegularExpression>
#include <QSet>

namespace chancery::worlds {
namespace {

bool requiresAny(const Contents& contents) {
    return std::ranges::any_of(contents.items + contents.npcs,
                               [](const Entry& entry) { return entry.rarity.isRequired; });
}

qsizetype requiredFeatures(const RoomTemplate& room) {
    return std::ranges::count_if(room.features, [](const Feature& feature) {
        return feature.rarity.isRequired || requiresAny(feature.contents);
    });
}

class TemplateChecker : private FieldReader {
public:
    explicit TemplateChecker(const Json& root) : FieldReader(root) {}

    Result<Templates> check(const Field& root) {
        expectObject(root, {"format", "version", "title", "author", "intro", "rooms", "neighbours", "maze", "open"},
                     {"seed", "language", "tables"});
        m_made.title = plain(root["title"], Lines::One);
        m_made.author = plain(root["author"], Lines::One);
        m_made.intro = plain(root["intro"], Lines::Many);
        readSeed(newer(root, "seed"));
        const Field rooms = root["rooms"];
        if (!rooms.json || rooms.json->items().isEmpty() || rooms.json->items().size() > mostTemplates) {
            refuse(rooms, Tr::tr("\"rooms\" must be a list of 1 to %L1 templates").arg(mostTemplates));
            return found();
        }

        readTables(newer(root, "tables"));
        for (const Field& room : listed(rooms))
            m_made.rooms << roomTemplate(room);
        readNeighbours(root["neighbours"]);
        readMaze(root["maze"]);
        readOpen(root["open"]);
        readLanguage(newer(root, "language"));
        checkUse(rooms);
        checkTexts(m_texts, m_made.book, *this);
        return Result<Templates>::unlessErrors(m_made, found());
    }

private:
    enum class EntryKind { Item, Npc };

    void readSeed(const Field& field) {
        m_made.seed = field.json ? field.json->toString() : QString();
        if (field.json && !field.json->isString())
            refuse(field, Tr::tr("this must be text in quotes"));
    }

    void readLanguage(const Field& field) {
        const QString code = plain(field, Lines::One).toLower();
        if (code.isEmpty())
            m_made.language = text::languageOf(QStringList{m_made.intro} + wordingOf(m_texts, m_made.book));
        else if (code != u"en" && code != u"english" && !code.startsWith("en-"))
            m_made.language = text::Language::Other;
    }

    /// Also notes the text for `checkTexts`.
    text::Template noted(const Field& field, Lines lines = Lines::Many) {
        text::Template parsed = text(field, lines);
        QList<PlacedText>& texts = m_texts.ofTemplates.isEmpty() ? m_texts.ofRows : m_texts.ofTemplates.last();
        texts.append({parsed, field});
        return parsed;
    }

    void expectName(const Field& field) {
        if (!field.json)
            refuse(field, Tr::tr("a name is required"));
    }

    text::Template name(const Field& field) {
        expectName(field);
        return noted(field, Lines::One);
    }

    QString uniqueId(const Field& field, QHash<QString, int>& taken, qsizetype index) {
        static const QRegularExpression form("\\A[a-z0-9_-]{1,40}\\z");
        QString id = field.json ? field.json->toString() : QString();
        if (!form.match(id).hasMatch())
            refuse(field, Tr::tr("an id is 1 to 40 of the characters a-z, 0-9, _ and -"), "bad-id");
        else if (taken.contains(id))
            refuse(field, Tr::tr("the id \"%1\" is used twice").arg(id), "repeated-id");
        else
            taken.insert(id, static_cast<int>(index));
        return id;
    }

    Rarity rarity(const Field& owner, const QString& id) {
        Rarity made{flag(newer(owner, "unique")), flag(newer(owner, "required"))};
        if (made.isUnique || made.isRequired) {
            made.id = id;
            m_made.hasRarities = true;
        }
        return made;
    }

    void readCount(const Field& field, Entry& entry) {
        if (!field.json || !field.json->isString()) {
            entry.count = number(field, 0, mostCopies, 1);
            return;
        }
        const dice::Parsed parsed = dice::parse(field.json->toString());
        entry.countDice = parsed.expression;
        if (!parsed.expression)
            refuse(field, text::diceRefusal(field.json->toString(), parsed.remarks.first().message), "bad-dice");
        else if (dice::boundsOf(parsed.expression->root).most.value > mostCopies)
            warn(field, "count-too-high", Tr::tr("this count can exceed %1, and is then cut to %1").arg(mostCopies));
    }

    QList<Entry> entries(const Field& list, EntryKind kind) {
        QStringList keys{"name", "description", "chance", "count"};
        if (kind == EntryKind::Item)
            keys << "scenery";

        QList<Entry> made;
        for (const Field& field : listed(list)) {
            expectObject(field, keys, {"plural", "unique", "required"});
            Entry entry{name(field["name"]), noted(field["description"]), noted(newer(field, "plural"), Lines::One),
                        number(field["chance"], 0, 100, 100)};
            readCount(field["count"], entry);
            entry.isScenery = kind == EntryKind::Item && flag(field["scenery"]);
            entry.rarity = rarity(field, "thing:" + entry.name.source());
            made << entry;
        }
        return made;
    }

    Contents contents(const Field& owner) {
        return {entries(owner["items"], EntryKind::Item), entries(owner["npcs"], EntryKind::Npc)};
    }

    void readTables(const Field& list) {
        for (const Field& field : listed(list)) {
            expectObject(field, {"table", "text", "weight", "count", "description", "plural", "unique", "from"});
            const QString table = plain(field["table"], Lines::One).trimmed();
            if (table.isEmpty())
                refuse(field["table"], Tr::tr("a row needs the name of its table"));

            Entry entry{text(field["text"], Lines::One), noted(field["description"]),
                        noted(field["plural"], Lines::One)};
            readCount(field["count"], entry);
            entry.rarity = rarity(field, "thing:" + entry.name.source());
            m_made.book.open(table).add(entry.name, number(field["weight"], 0, mostRowWeight, 1));

            const int index = m_made.book.indexOf(table);
            m_made.encounters.resize(m_made.book.tables().size());
            m_texts.rows.resize(m_made.book.tables().size());
            m_made.encounters[index] << entry;
            m_texts.rows[index] << field;
            if (field["from"].json && m_texts.rows[index].size() == 1) // A campaign has more than a world needs.
                m_texts.tablesInUse << table;
        }
    }

    std::optional<int> tableNamed(const Field& field) {
        const QString table = plain(field, Lines::One).trimmed();
        if (table.isEmpty())
            return std::nullopt;

        const int index = m_made.book.indexOf(table);
        if (index < 0) {
            refuse(field, Tr::tr("there is no table \"%1\"; add it, or mend the name").arg(excerpt(table)),
                   "unknown-table");
            return std::nullopt;
        }
        m_texts.tablesInUse << m_made.book.tables()[index].name;
        return index;
    }

    QList<Feature> features(const Field& list, const QString& templateId) {
        QList<Feature> made;
        QHash<QString, int> ids;
        for (const Field& field : listed(list)) {
            expectObject(field, {"id", "weight", "text", "smell", "items", "npcs"}, {"unique", "required"});
            const QString id = uniqueId(field["id"], ids, made.size());
            made.append({number(field["weight"], 1, 1000, 1), noted(field["text"]),
                         field["smell"].json ? std::optional(noted(field["smell"])) : std::nullopt, contents(field),
                         rarity(field, "feature:" + templateId + u':' + id)});
        }
        return made;
    }

    RoomTemplate roomTemplate(const Field& field) {
        expectObject(field,
                     {"id", "name", "description", "smell", "weight", "difficulty", "items", "npcs", "features",
                      "featureChance"},
                     {"unique", "required", "corridor", "encounters", "encounterChance"});
        m_texts.ofTemplates.emplace_back();
        RoomTemplate room{uniqueId(field["id"], templateIds(), m_made.rooms.size()), name(field["name"]),
                          noted(field["description"]), noted(field["smell"]), number(field["weight"], 0, 1000, 1)};
        if (field["difficulty"].json)
            room.difficulty = number(field["difficulty"], 0, greatestNumber, 0);
        room.contents = contents(field);
        room.featureChance = number(field["featureChance"], 0, 100, room.featureChance);
        room.features = features(field["features"], room.id);
        room.rarity = rarity(field, "template:" + room.id);
        room.isCorridor = flag(newer(field, "corridor"));
        room.encounters = tableNamed(newer(field, "encounters"));
        room.encounterChance = number(newer(field, "encounterChance"), 0, 100, room.encounterChance);

        if (room.rarity.isUnique && requiredFeatures(room) > 1)
            refuse(field["unique"],
                   Tr::tr("a unique template has one room, and a room one feature, but several are required"),
                   "too-many-required");
        return room;
    }

    void readNeighbours(const Field& field) {
        expectObject(field, {"default", "pairs"});
        const qsizetype count = m_made.rooms.size();
        m_made.affinities.fill(static_cast<quint8>(number(field["default"], 0, mostAffinity, 1)), count * count);
        QSet<std::pair<int, int>> given;
        for (const Field& pair : listed(field["pairs"])) {
            if (pair.json->items().size() != 3) {
                refuse(pair, Tr::tr("a pair is written [id, id, affinity]"));
                continue;
            }
            const std::optional<int> first = reference(pair.at(0));
            const std::optional<int> second = reference(pair.at(1));
            const auto affinity = static_cast<quint8>(number(pair.at(2), 0, mostAffinity, 1));
            if (!first || !second)
                continue;
            if (given.contains(std::minmax(*first, *second)))
                refuse(pair, Tr::tr("this pair is listed twice"), "repeated-pair");
            given.insert(std::minmax(*first, *second));
            m_made.affinities[*first * count + *second] = m_made.affinities[*second * count + *first] = affinity;
        }
    }

    QList<int> thresholds(const Field& field) {
        if (!field.json)
            return {0};
        QList<int> distances;
        for (const Field& item : listed(field))
            distances << number(item, 0, greatestNumber, 0);
        if (distances.value(0, -1) != 0 ||
            std::ranges::adjacent_find(distances, std::greater_equal()) != distances.end())
            refuse(field, Tr::tr("thresholds are rising distances, of which the first is 0"));
        return distances;
    }

    MazeShape mazeShape(const Field& maze) {
        const MazeShape usual;
        return {number(newer(maze, "width"), 1, largestMaze, usual.width),
                number(newer(maze, "height"), 1, largestMaze, usual.height),
                static_cast<Style>(word(newer(maze, "style"), styleKeys()).value_or(0)),
                number(newer(maze, "locks"), 0, mostLocks, usual.locks)};
    }

    QList<LockNames> lockNames(const Field& list) {
        QList<LockNames> pairs;
        QSet<QString> keys;
        for (const Field& field : listed(list)) {
            expectObject(field, {"key", "door"});
            const LockNames names{plain(field["key"], Lines::One).trimmed(),
                                  plain(field["door"], Lines::One).trimmed()};
            if (!names.key.isEmpty() && keys.contains(names.key.toLower()))
                refuse(field["key"], Tr::tr("two keys are called \"%1\"").arg(excerpt(names.key)), "repeated-key-name");
            keys << names.key.toLower();
            pairs << names;
        }
        return pairs;
    }

    void readMaze(const Field& field) {
        expectObject(field, {"draws", "loopChance", "eastChance", "entrance", "exit", "thresholds"},
                     {"style", "width", "height", "locks", "keys", "edits", "exits"});
        const Templates::Maze usual;
        m_made.maze = {word(field["draws"], {"independent", "questjs"}) == 1,
                       number(field["loopChance"], 0, 100, usual.loopChance),
                       number(field["eastChance"], 0, 100, usual.eastChance),
                       reference(field["entrance"]),
                       reference(field["exit"]),
                       thresholds(field["thresholds"]),
                       mazeShape(field),
                       lockNames(newer(field, "keys")),
                       readEdits(*this, field)};
    }

    void readOpen(const Field& field) {
        expectObject(field, {"start", "loopChance", "thresholds"}, {"edits", "exits"});
        m_made.open = {reference(field["start"]), number(field["loopChance"], 0, 100, Templates::Open().loopChance),
                       thresholds(field["thresholds"]), readEdits(*this, field)};
    }

    /// Those that a world can have whatever their weight.
    QSet<int> placedTemplates() const {
        QSet<int> placed{m_made.maze.entrance.value_or(-1), m_made.maze.exit.value_or(-1)};
        for (const RoomEdit& edit : m_made.maze.edits.rooms.values() + m_made.open.edits.rooms.values())
            placed << chosenTemplate(edit).value_or(-1);
        for (int index = 0; index < m_made.rooms.size(); ++index) {
            const RoomTemplate& room = m_made.rooms[index];
            if (room.rarity.isRequired || requiresAny(room.contents) || requiredFeatures(room) > 0)
                placed << index;
        }
        return placed;
    }

    void checkUse(const Field& list) {
        QList<int> drawn;
        for (int i = 0; i < m_made.rooms.size(); ++i) {
            if (m_made.rooms[i].weight > 0)
                drawn << i;
        }
        if (drawn.isEmpty())
            return refuse(list, Tr::tr("at least one template needs a weight above 0"), "no-weight");

        const QSet<int> placed = placedTemplates();
        for (int i = 0; i < m_made.rooms.size(); ++i) {
            const QString& id = m_made.rooms[i].id;
            const bool needsNeighbour = m_made.rooms[i].weight > 0 || m_made.open.start == i;
            if (needsNeighbour && std::ranges::none_of(drawn, [&](int other) { return m_made.affinity(i, other) > 0; }))
                refuse(list.at(i), Tr::tr("no room may be next to \"%1\"; raise one of its affinities above 0").arg(id),
                       "no-neighbour");
            if (!needsNeighbour && !placed.contains(i))
                warn(list.at(i)["weight"], "unused-template",
                     Tr::tr("\"%1\" is never used: its weight is 0, and it is no start, entrance or exit").arg(id));
        }
    }

    Templates m_made;
    FileTexts m_texts;
};

} // namespace

Result<Json> parseTemplateFile(const QByteArray& bytes, const QString& file) {
    Result<Json> root = parseJson(bytes, file);
    if (const std::optional<Diagnostic> wrong =
            root ? checkFormatVersion(*root, templateFormat, newestTemplateVersion, file) : std::nullopt)
        return *wrong;
    return root;
}

Result<Templates> checkTemplates(const Json& root) {
    return TemplateChecker(root).check({&root, "$"});
}

Result<Templates> loadTemplates(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    const Result<Json> root = bytes ? parseTemplateFile(*bytes, path) : bytes.diagnostics;
    if (!root)
        return root.diagnostics;
    Result<Templates> templates = checkTemplates(*root);
    templates.diagnostics = root.diagnostics + inFile(templates.diagnostics, path);
    return templates;
}

} // namespace chancery::worlds
