#pragma once

#include "core/random/Random.h"
#include "core/text/Directives.h"
#include "core/worlds/Templates.h"

#include <QSet>

namespace chancery::worlds {

/// The draws of one purpose at one place, independent of all others.
random::Random stream(QStringView purpose, Place place, const QString& seed);

/// How many tiers lie between a template's difficulty and a place.
qint64 tierGap(const RoomTemplate& room, const QList<int>& thresholds, Place place);

using TemplateFilter = std::function<bool(const RoomTemplate&)>;

/// A template for a place that must adjoin rooms of the templates `beside`; nothing if none suits them all.
std::optional<int> chooseTemplate(const Templates& templates, const QList<int>& thresholds, Place place,
                                  const QList<int>& beside, random::Random& draws, const TemplateFilter& admits = {});

/// A world of these templates, still without rooms.
World emptyWorld(const Templates& templates, const QString& seed);

/// What a room must and must not get, by the ids of rarities. Being barred outranks being forced.
struct Allowance {
    QSet<QString> barred;
    QSet<QString> forced;
    std::optional<int> feature;
    bool barsEveryUnique = false;

    bool bars(const Rarity& rarity) const { return rarity.isUnique && (barsEveryUnique || barred.contains(rarity.id)); }
};

/// Fills rooms from their templates. After the first failure it does nothing, and `failure` says why.
class Furnisher {
public:
    explicit Furnisher(QString seed) : m_seed(std::move(seed)) {}

    /// Both parts, from the place's own stream. The room keeps its place and exits.
    void furnish(const Templates& templates, int templateIndex, Room& room, const Allowance& allowance = {});
    /// The first part: name, description and smell.
    void describe(const Templates& templates, int templateIndex, Room& room, random::Random& draws);
    /// The second part: items, NPCs, and perhaps a feature and an encounter.
    void stock(const Templates& templates, Room& room, random::Random& draws, const Allowance& allowance = {});

    const std::optional<Diagnostic>& failure() const { return m_failure; }
    /// Of a text that was cut short. There is at most one.
    const Diagnostics& warnings() const { return m_warnings; }

private:
    /// What stocking one room works with.
    struct Task {
        const Templates& templates;
        Room& room;
        random::Random& draws;
        const Allowance& allowance;
    };

    QString expanded(const text::Template& text, const Templates& templates, random::Random& draws);
    void place(const Contents& contents, const Task& task);
    void place(const Entry& entry, QList<Thing>& things, const Task& task);
    qint64 countOf(const Entry& entry, random::Random& draws);
    void addFeature(const RoomTemplate& model, const Task& task);
    void addEncounter(const RoomTemplate& model, const Task& task);
    void fail(const QString& id, const QString& cause);
    void spend(qint64 work);

    QString m_seed;
    int m_templateIndex = 0;
    QString m_templateId;
    text::Scope m_scope;
    qint64 m_work = 0;
    std::optional<Diagnostic> m_failure;
    Diagnostics m_warnings;
};

} // namespace chancery::worlds
