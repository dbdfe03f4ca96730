#pragma once

#include "core/random/Random.h"
#include "core/worlds/Templates.h"
#include "core/worlds/World.h"

namespace chancery::worlds {

/// The draws of one purpose at one place, independent of all others.
random::Random stream(QStringView purpose, Place place, const QString& seed);

/// A template for a place that must adjoin rooms of the templates `beside`; nothing if none suits them all.
std::optional<int> chooseTemplate(const Templates& templates, const QList<int>& thresholds, Place place,
                                  const QList<int>& beside, random::Random& draws);

/// A world of these templates, still without rooms.
World emptyWorld(const Templates& templates, const QString& seed);

/// Fills rooms from their templates. After the first failure it does nothing, and `failure` says why.
class Furnisher {
public:
    /// The first part: name, description and smell.
    Room describe(const Templates& templates, int templateIndex, Place place, random::Random& draws);
    /// The second part: items, NPCs and perhaps a feature.
    void stock(const Templates& templates, Room& room, random::Random& draws);

    const std::optional<Diagnostic>& failure() const { return m_failure; }

private:
    QString expanded(const QString& text, random::Random& draws);
    void place(const QList<Entry>& entries, QList<Thing>& things, random::Random& draws);
    void fail(const QString& id, const QString& cause);
    void spend(qint64 work);

    int m_templateIndex = 0;
    QString m_templateId;
    qint64 m_work = 0;
    std::optional<Diagnostic> m_failure;
};

} // namespace chancery::worlds
