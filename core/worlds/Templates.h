#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"
#include "core/dice/Expression.h"
#include "core/tables/Book.h"
#include "core/worlds/Edits.h"

namespace chancery::worlds {

constexpr const char* templateFormat = "chancery-world";
constexpr int newestTemplateVersion = 2;
constexpr int mostTemplates = 1000;
constexpr int mostCopies = 20;
constexpr int mostAffinity = 5;
constexpr int mostRowWeight = 1'000'000;

/// How often a template, feature or thing may occur in a world.
struct Rarity {
    bool isUnique = false;   ///< At most once.
    bool isRequired = false; ///< At least once.
    QString id;              ///< Empty if it is neither. Things of one name share theirs, whatever their template.
};

/// An item or NPC that a room may get.
struct Entry {
    text::Template name;
    text::Template description;
    text::Template plural;
    int chance = 100;
    int count = 1;
    std::optional<dice::Expression> countDice;
    bool isScenery = false;
    Rarity rarity;
};

struct Contents {
    QList<Entry> items;
    QList<Entry> npcs;
};

struct Feature {
    int weight = 1;
    text::Template text;
    std::optional<text::Template> smell;
    Contents contents;
    Rarity rarity;
};

struct RoomTemplate {
    QString id;
    text::Template name;
    text::Template description;
    text::Template smell;
    int weight = 1;
    std::optional<int> difficulty;
    Contents contents;
    QList<Feature> features;
    int featureChance = 10;
    Rarity rarity;
    bool isCorridor = false;
    std::optional<int> encounters; ///< The table that stocks it.
    int encounterChance = 50;
};

/// Either may be empty, and is then made up.
struct LockNames {
    QString key;
    QString door;
};

/// A checked template file. Templates are named by their index in `rooms`.
struct Templates {
    struct Maze {
        bool drawsLikeQuestJs = false;
        int loopChance = 10;
        int eastChance = 50;
        std::optional<int> entrance;
        std::optional<int> exit;
        QList<int> thresholds{0};
        MazeShape shape;
        QList<LockNames> lockNames;
        Edits edits;
    };
    struct Open {
        std::optional<int> start;
        int loopChance = 15;
        QList<int> thresholds{0};
        Edits edits;
    };

    QString title;
    QString author;
    QString intro;
    QString seed; ///< That of the world which the author edited; empty if there is none.
    text::Language language = text::Language::English;
    QList<RoomTemplate> rooms;
    QList<quint8> affinities; ///< A square of `rooms.size()` each way.
    tables::Book book;
    QList<QList<Entry>> encounters; ///< The rows of each table of the book, as NPCs.
    bool hasRarities = false;
    Maze maze;
    Open open;

    int affinity(int first, int second) const { return affinities[first * rooms.size() + second]; }
};

/// A template file as written, faults and unknown keys included: this is what the editor holds and saves.
Result<Json> parseTemplateFile(const QByteArray& bytes, const QString& file);

/// Finds every fault, each with its JSON path.
Result<Templates> checkTemplates(const Json& root);

Result<Templates> loadTemplates(const QString& path);

/// Makes the file one of version 2 if it has come to use something of that version which `before` did not.
void raiseVersion(Json& root, const Json& before);

} // namespace chancery::worlds
