#include "core/bingo/generators/Catalogue.h"

#include "core/bingo/Measure.h"
#include "core/bingo/Ranges.h"
#include "core/bingo/checks/Places.h"
#include "core/common/JsonText.h"

namespace chancery::bingo {

int NameTable::add(const Json& name) {
    QHash<QString, int>& ids = name.isString() ? m_texts : m_others;
    const QString text = plainText(name);
    const int id = ids.value(text, size());
    if (id == size()) {
        ids.insert(text, id);
        m_names << name;
    }
    return id;
}

int NameTable::add(const GoalType& type) {
    return add(type.isText ? Json(type.name) : parseJson(type.name.toUtf8()).value.value_or(Json()));
}

std::vector<int> NameTable::addAll(const QList<GoalType>& types) {
    std::vector<int> ids;
    ids.reserve(types.size());
    for (const GoalType& type : types)
        ids.push_back(add(type));
    return ids;
}

std::vector<int> NameTable::addAll(const Json::Array& names) {
    std::vector<int> ids;
    ids.reserve(names.size());
    for (const Json& each : names)
        ids.push_back(add(each));
    return ids;
}

Catalogue::Catalogue(const GoalList& source)
    : list(source), geometry(source.geometry()), lines(geometry.lines()), tiers(infoOf(source.generator).tiers + 1) {
    if (const Diagnostics errors = shapeErrors(source, "bad-list"); !errors.isEmpty())
        badList = errors.first();
    else if (const Diagnostics lacking = source.generator == Generator::Fair ? measureErrors(source) : Diagnostics();
             !lacking.isEmpty())
        badList = lacking.first();
    for (std::vector<int>& line : lines)
        std::erase_if(line, [this](int square) { return geometry.isFree(square); });
    for (int tier = 1; tier < std::ssize(tiers); ++tier)
        tiers[tier].exists = framesTier(source, tier);

    const std::optional<Column> typesColumn = columnOf(source.generator, Field::Types);
    const std::optional<Column> subtypesColumn = columnOf(source.generator, Field::Subtypes);
    const std::optional<Column> amounts = measureOf(source);
    if (amounts)
        measure = columnTitle(*amounts);
    goals.reserve(source.goals.size());
    for (const Goal& goal : source.goals) {
        if (goal.tier >= 1 && goal.tier < std::ssize(tiers)) {
            tiers[goal.tier].exists = true;
            tiers[goal.tier].rows.push_back(static_cast<int>(goals.size()));
        }
        Entry entry{.text = squareText(goal, source.generator, source.language), .isNull = goal.entry.isNull()};
        entry.lacksRange = hasPlaceholder(entry.text) && rangeOf(goal).isEmpty();
        if (amounts)
            entry.amount = amountOf(goal, *amounts);
        if (typesColumn && goal.entry.contains(typesColumn->key)) {
            entry.hasTypes = true;
            entry.types = types.addAll(goal.entry.types(typesColumn->key));
        }
        if (subtypesColumn)
            entry.subtypes = types.addAll(goal.entry.types(subtypesColumn->key));
        for (const std::vector<int>* ids : {&entry.types, &entry.subtypes}) {
            for (const int type : *ids)
                entry.bits.set(type % entry.bits.size());
        }
        goals.push_back(std::move(entry));
    }
}

} // namespace chancery::bingo
