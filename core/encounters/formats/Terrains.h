#pragma once

#include "core/encounters/formats/Layout.h"

namespace chancery::encounters {

/// The terrains of a sheet in order of first appearance, and those of each row.
class Terrains {
public:
    enum class Blank { IsNone, MayBeAbove };

    Terrains(const Layout& layout, Blank blank);

    /// Past the limit on tags, the rows have no terrains.
    bool isTooLarge() const;

    QStringList names;
    QList<QList<qsizetype>> ofRows; ///< Indices into `names`.

private:
    qsizetype indexOf(const QString& name);
    QList<qsizetype> readCell(const QString& cell);
    void fillDown();
    void spellOutEverywhere();

    QHash<QString, qsizetype> m_indices;
    qsizetype m_uses = 0;
    bool m_isOneWrittenTwice = false;
};

} // namespace chancery::encounters
