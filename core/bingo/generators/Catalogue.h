#pragma once

#include "core/bingo/GoalList.h"

#include <QHash>

#include <bitset>
#include <vector>

namespace chancery::bingo {

/// Numbers names from 0 as they are first seen, so that dealing compares integers.
class NameTable {
public:
    int add(const Json& name);
    int add(const GoalType& type);
    std::vector<int> addAll(const Json::Array& names);
    std::vector<int> addAll(const QList<GoalType>& types);
    /// -1 for a name that was never added.
    int find(const QString& name) const { return m_texts.value(name, -1); }
    const Json& name(int id) const { return m_names[id]; }
    int size() const { return static_cast<int>(m_names.size()); }

private:
    QHash<QString, int> m_texts;
    QHash<QString, int> m_others; ///< By their JSON text: `null` is not `"null"`.
    Json::Array m_names;
};

/// A bit for each type and subtype of a goal. Where a list has more types than bits, some share one.
using TypeBits = std::bitset<256>;

/// What every generator needs of a list, worked out once. Goals are known by their rows.
struct Catalogue {
    struct Entry {
        QString text;
        std::vector<int> types;
        std::vector<int> subtypes;
        TypeBits bits;
        std::optional<double> amount; ///< In the list's measure.
        bool isNull = false;
        bool lacksRange = false; ///< Its text has `{{X}}`, and it has no numbers.
        bool hasTypes = false;   ///< Even an empty array.
    };
    struct Tier {
        bool exists = false;
        std::vector<int> rows;
    };

    explicit Catalogue(const GoalList& source);

    /// Whether goals that share a type should stay off one line.
    bool avoidsClashes() const { return list.shape() == Shape::Tiered || list.generator == Generator::Fair; }

    GoalList list;
    Geometry geometry;
    std::vector<std::vector<int>> lines; ///< Without a free centre.
    QString measure;                     ///< The title of its column; empty without one.
    std::vector<Entry> goals;
    std::vector<Tier> tiers; ///< By number, up to the last that the generator reads.
    NameTable types;
    std::optional<Diagnostic> badList;
};

} // namespace chancery::bingo
