#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"
#include "core/dice/Expression.h"

namespace chancery::worlds {

constexpr const char* templateFormat = "chancery-world";
constexpr int mostTemplates = 1000;
constexpr int mostCopies = 20;
constexpr int mostAffinity = 5;

/// An item or NPC that a room may get. Its texts may hold directives, like those of features and templates.
struct Entry {
    QString name;
    QString description;
    int chance = 100;
    int count = 1;
    std::optional<dice::Expression> countDice;
    bool isScenery = false;
};

struct Contents {
    QList<Entry> items;
    QList<Entry> npcs;
};

struct Feature {
    int weight = 1;
    QString text;
    std::optional<QString> smell;
    Contents contents;
};

struct RoomTemplate {
    QString id;
    QString name;
    QString description;
    QString smell;
    int weight = 1;
    std::optional<int> difficulty;
    Contents contents;
    QList<Feature> features;
    int featureChance = 10;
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
    };
    struct Open {
        std::optional<int> start;
        int loopChance = 15;
        QList<int> thresholds{0};
    };

    QString title;
    QString author;
    QString intro;
    QList<RoomTemplate> rooms;
    QList<quint8> affinities; ///< A square of `rooms.size()` each way.
    Maze maze;
    Open open;

    int affinity(int first, int second) const { return affinities[first * rooms.size() + second]; }
};

/// A template file as written, faults and unknown keys included: this is what the editor holds and saves.
Result<Json> parseTemplateFile(const QByteArray& bytes, const QString& file);

/// Finds every fault, each with its JSON path.
Result<Templates> checkTemplates(const Json& root);

Result<Templates> loadTemplates(const QString& path);

} // namespace chancery::worlds
