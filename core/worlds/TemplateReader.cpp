#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Tr.h"
#include "core/dice/Bounds.h"
#include "core/dice/Parser.h"
#include "core/text/Directives.h"
#include "core/worlds/Templates.h"

#include <QRegularExpression>
#include <QSet>

namespace chancery::worlds {
namespace {

constexpr int longestText = 2000;
constexpr int greatestNumber = 1'000'000'000;
constexpr qsizetype mostFaults = 1000;

/// A value of the file and its JSON path. `json` is null where the key is absent.
struct Field {
    const Json* json = nullptr;
    QString path;

    Field operator[](const char* key) const { return {json ? json->find(key) : nullptr, path + u'.' + key}; }
    Field at(qsizetype index) const { return {&json->at(index), path + QString("[%1]").arg(index)}; }
};

class TemplateChecker {
public:
    Result<Templates> check(const Field& root) {
        expectObject(root, {"format", "version", "title", "author", "intro", "rooms", "neighbours", "maze", "open"});
        m_made.title = plain(root["title"], Lines::One);
        m_made.author = plain(root["author"], Lines::One);
        m_made.intro = plain(root["intro"], Lines::Many);
        const Field rooms = root["rooms"];
        if (!rooms.json || rooms.json->items().isEmpty() || rooms.json->items().size() > mostTemplates) {
            refuse(rooms, Tr::tr("\"rooms\" must be a list of 1 to %L1 templates").arg(mostTemplates));
            return m_found;
        }
        for (const Field& room : listed(rooms))
            m_made.rooms << roomTemplate(room);
        readNeighbours(root["neighbours"]);
        readMaze(root["maze"]);
        readOpen(root["open"]);
        checkUse(rooms);
        return Result<Templates>::unlessErrors(m_made, m_found);
    }

private:
    enum class Lines { One, Many };

    void add(Diagnostic::Severity severity, const char* id, const Field& field, const QString& cause) {
        if (m_found.size() < mostFaults || (severity == Diagnostic::Severity::Error && !hasErrors(m_found)))
            m_found << Diagnostic{severity, id, cause, {.part = field.path}};
    }
    void refuse(const Field& field, const QString& cause, const char* id = "bad-value") {
        add(Diagnostic::Severity::Error, id, field, cause);
    }
    void warn(const Field& field, const char* id, const QString& cause) {
        add(Diagnostic::Severity::Warning, id, field, cause);
    }

    void expectObject(const Field& field, const QStringList& keys) {
        if (!field.json)
            return;
        if (!field.json->isObject())
            refuse(field, Tr::tr("this must be an object in braces"));
        for (const JsonMember& member : field.json->members()) {
            if (!keys.contains(member.key))
                warn({nullptr, field.path + u'.' + excerpt(member.key)}, "unknown-key",
                     Tr::tr("the key \"%1\" is unknown; it is kept, and has no effect").arg(excerpt(member.key)));
        }
    }

    QList<Field> listed(const Field& field) {
        if (field.json && !field.json->isArray())
            refuse(field, Tr::tr("this must be a list in square brackets"));
        QList<Field> items;
        for (qsizetype i = 0; field.json && i < field.json->items().size(); ++i)
            items << field.at(i);
        return items;
    }

    int number(const Field& field, int least, int most, int otherwise) {
        if (!field.json)
            return otherwise;
        const qint64 value = field.json->toInteger(least - 1);
        if (value >= least && value <= most)
            return static_cast<int>(value);
        refuse(field, Tr::tr("this must be a whole number from %L1 to %L2").arg(least).arg(most));
        return otherwise;
    }

    QString plain(const Field& field, Lines lines) {
        if (!field.json)
            return {};
        QString value = field.json->toString();
        const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control && c != u'\n'; };
        if (!field.json->isString())
            refuse(field, Tr::tr("this must be text in quotes"));
        else if (value.size() > longestText && value.toUcs4().size() > longestText)
            refuse(field, Tr::tr("this text is over %L1 characters long").arg(longestText), "limit");
        else if (std::any_of(value.cbegin(), value.cend(), isControl))
            refuse(field, Tr::tr("this text holds a control character, such as a tab"));
        else if (lines == Lines::One && value.contains(u'\n'))
            refuse(field, Tr::tr("this text must be a single line"));
        else
            return value;
        return {};
    }

    QString text(const Field& field, Lines lines = Lines::Many) {
        QString value = plain(field, lines);
        const auto parsed = text::Template::parse(value, text::Syntax::Strict);
        if (const text::TextFault* fault = parsed.fault())
            refuse(field, Tr::tr("at character %1: %2").arg(fault->position + 1).arg(fault->cause), "bad-directive");
        return value;
    }

    QString name(const Field& field) {
        if (!field.json)
            refuse(field, Tr::tr("a name is required"));
        return text(field, Lines::One);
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

    std::optional<int> reference(const Field& field) {
        if (!field.json)
            return std::nullopt;
        if (const auto found = m_ids.constFind(field.json->toString()); found != m_ids.cend())
            return *found;
        refuse(field, Tr::tr("no template has the id %1").arg(excerpt(QString::fromUtf8(compactJson(*field.json)))),
               "unknown-id");
        return std::nullopt;
    }

    void readCount(const Field& field, Entry& entry) {
        if (!field.json || !field.json->isString()) {
            entry.count = number(field, 0, mostCopies, 1);
            return;
        }
        const dice::Parsed parsed = dice::parse(field.json->toString());
        entry.countDice = parsed.expression;
        if (!parsed.expression)
            refuse(field,
                   Tr::tr("the dice \"%1\" are refused: %2")
                       .arg(excerpt(field.json->toString()), parsed.remarks.first().message),
                   "bad-dice");
        else if (dice::boundsOf(parsed.expression->root).most.value > mostCopies)
            warn(field, "count-too-high", Tr::tr("this count can exceed %1, and is then cut to %1").arg(mostCopies));
    }

    QList<Entry> entries(const Field& list, bool areItems) {
        QList<Entry> made;
        for (const Field& field : listed(list)) {
            expectObject(field, QStringList{"name", "description", "chance", "count"} +
                                    (areItems ? QStringList{"scenery"} : QStringList()));
            Entry entry{name(field["name"]), text(field["description"]), number(field["chance"], 0, 100, 100)};
            readCount(field["count"], entry);
            if (const Field scenery = field["scenery"]; areItems && scenery.json) {
                entry.isScenery = scenery.json->toBool();
                if (!scenery.json->isBool())
                    refuse(scenery, Tr::tr("this must be true or false"));
            }
            made << entry;
        }
        return made;
    }

    Contents contents(const Field& owner) { return {entries(owner["items"], true), entries(owner["npcs"], false)}; }

    RoomTemplate roomTemplate(const Field& field) {
        expectObject(field, {"id", "name", "description", "smell", "weight", "difficulty", "items", "npcs", "features",
                             "featureChance"});
        RoomTemplate room{uniqueId(field["id"], m_ids, m_made.rooms.size()), name(field["name"]),
                          text(field["description"]), text(field["smell"]), number(field["weight"], 0, 1000, 1)};
        if (field["difficulty"].json)
            room.difficulty = number(field["difficulty"], 0, greatestNumber, 0);
        room.contents = contents(field);
        room.featureChance = number(field["featureChance"], 0, 100, room.featureChance);
        QHash<QString, int> featureIds;
        for (const Field& feature : listed(field["features"])) {
            expectObject(feature, {"id", "weight", "text", "smell", "items", "npcs"});
            uniqueId(feature["id"], featureIds, room.features.size());
            room.features.append({number(feature["weight"], 1, 1000, 1), text(feature["text"]),
                                  feature["smell"].json ? std::optional(text(feature["smell"])) : std::nullopt,
                                  contents(feature)});
        }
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

    void readMaze(const Field& field) {
        expectObject(field, {"draws", "loopChance", "eastChance", "entrance", "exit", "thresholds"});
        const Field draws = field["draws"];
        if (draws.json && *draws.json != "independent" && *draws.json != "questjs")
            refuse(draws, Tr::tr("this must be \"independent\" or \"questjs\""));
        const Templates::Maze usual;
        m_made.maze = {draws.json && *draws.json == "questjs",
                       number(field["loopChance"], 0, 100, usual.loopChance),
                       number(field["eastChance"], 0, 100, usual.eastChance),
                       reference(field["entrance"]),
                       reference(field["exit"]),
                       thresholds(field["thresholds"])};
    }

    void readOpen(const Field& field) {
        expectObject(field, {"start", "loopChance", "thresholds"});
        m_made.open = {reference(field["start"]), number(field["loopChance"], 0, 100, Templates::Open().loopChance),
                       thresholds(field["thresholds"])};
    }

    void checkUse(const Field& list) {
        QList<int> drawn;
        for (int i = 0; i < m_made.rooms.size(); ++i) {
            if (m_made.rooms[i].weight > 0)
                drawn << i;
        }
        if (drawn.isEmpty())
            return refuse(list, Tr::tr("at least one template needs a weight above 0"), "no-weight");
        for (int i = 0; i < m_made.rooms.size(); ++i) {
            const QString& id = m_made.rooms[i].id;
            const bool needsNeighbour = m_made.rooms[i].weight > 0 || m_made.open.start == i;
            if (needsNeighbour && std::ranges::none_of(drawn, [&](int other) { return m_made.affinity(i, other) > 0; }))
                refuse(list.at(i), Tr::tr("no room may be next to \"%1\"; raise one of its affinities above 0").arg(id),
                       "no-neighbour");
            if (!needsNeighbour && m_made.maze.entrance != i && m_made.maze.exit != i)
                warn(list.at(i)["weight"], "unused-template",
                     Tr::tr("\"%1\" is never used: its weight is 0, and it is no start, entrance or exit").arg(id));
        }
    }

    Templates m_made;
    QHash<QString, int> m_ids;
    Diagnostics m_found;
};

} // namespace

Result<Json> parseTemplateFile(const QByteArray& bytes, const QString& file) {
    Result<Json> root = parseJson(bytes, file);
    if (const std::optional<Diagnostic> wrong =
            root ? checkFormatVersion(*root, templateFormat, 1, file) : std::nullopt)
        return *wrong;
    return root;
}

Result<Templates> checkTemplates(const Json& root) {
    return TemplateChecker().check({&root, "$"});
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
