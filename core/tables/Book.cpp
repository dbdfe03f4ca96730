#include "core/tables/Book.h"

#include "core/text/Names.h"

namespace chancery::tables {

void Table::add(const text::Template& entry, qint64 weight) {
    entries << entry;
    weights << weight;
}

bool Table::canBeRolled() const {
    return std::ranges::any_of(weights, [](qint64 weight) { return weight > 0; });
}

Table& Book::open(const QString& name) {
    int index = indexOf(name);
    if (index < 0) {
        index = static_cast<int>(m_tables.size());
        m_tables.append({name});
        m_byKey.insert(text::keyOf(name), index);
        m_bySpelling.insert(name, index);
    }
    return m_tables[index];
}

QStringList Book::names() const {
    QStringList names;
    for (const Table& table : m_tables)
        names << table.name;
    return names;
}

int Book::indexOf(const QString& name) const {
    const int index = m_bySpelling.value(name, -1);
    return index >= 0 ? index : m_byKey.value(text::keyOf(name), -1);
}

} // namespace chancery::tables
