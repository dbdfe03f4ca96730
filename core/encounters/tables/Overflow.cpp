#include "core/encounters/tables/Overflow.h"

#include "core/common/Tr.h"
#include "core/encounters/Merge.h"

#include <algorithm>
#include <numeric>

namespace chancery::encounters {
namespace {

class TableSplitter {
public:
    explicit TableSplitter(const TableSet& whole) : m_whole(whole), m_split{whole.catalog, whole.conditions} {
        m_split.catalog.locations.clear();
        for (const Catalog::Place& location : whole.catalog.locations)
            m_names.take(location.name);
        for (const QString& name : whole.catalog.book.names())
            m_names.take(name);
    }

    TableSet split() {
        for (const Table& table : m_whole.tables) {
            const qsizetype rowsOfEach = table.die.faces.size() - 1;
            if (table.problem == Table::Problem::DieTooSmall &&
                table.rows.size() <= rowsOfEach * mostOverflowTables + 1)
                addChain(table);
            else
                add(table, m_whole.location(table));
        }
        return m_split;
    }

private:
    void add(Table table, const Catalog::Place& location) {
        table.location = static_cast<int>(m_split.tables.size());
        m_split.tables << table;
        m_split.catalog.locations << location;
    }

    Row addLink(const QString& target, int entry) {
        Catalog::Encounter& link = m_split.catalog.encounters.emplace_back();
        link.name = Tr::tr("Roll on %1").arg(target);
        link.entry = entry;
        link.text = text::Template::parse("{table:" + text::escaped(target) + u'}', text::Syntax::Lenient);
        link.leadsTo = static_cast<int>(m_split.tables.size()) + 1;
        return {static_cast<int>(m_split.catalog.encounters.size()) - 1, 1};
    }

    void addChain(const Table& whole) {
        QList<Weight> weights;
        for (const Row& row : whole.rows)
            weights << m_whole.weight(row);
        QList<qsizetype> waiting(weights.size());
        std::iota(waiting.begin(), waiting.end(), 0);
        std::ranges::stable_sort(waiting, std::greater(), [&weights](qsizetype row) { return weights.at(row); });

        const qsizetype faces = whole.die.faces.size();
        for (Catalog::Place location = m_whole.location(whole); !waiting.isEmpty();) {
            QList<qsizetype> taken = waiting.first(waiting.size() <= faces ? waiting.size() : faces - 1);
            waiting.remove(0, taken.size());
            std::ranges::sort(taken);

            Table table{.die = whole.die};
            QList<Weight> shares;
            for (const qsizetype row : std::as_const(taken)) {
                table.rows << whole.rows[row];
                shares << weights[row];
            }
            if (waiting.isEmpty()) {
                fitToDie(table, shares);
                return add(table, location);
            }

            Catalog::Place next;
            next.name = m_names.take(m_whole.location(whole).name);
            next.entry = location.entry;
            next.kind = Catalog::Place::Kind::Overflow;
            Weight rest = 0;
            for (const qsizetype row : std::as_const(waiting))
                rest += weights[row];
            table.rows << addLink(next.name, m_whole.encounter(whole.rows[waiting.first()]).entry);
            fitWithLink(table, shares, rest);
            add(table, std::exchange(location, next));
        }
    }

    /// Laid out as the lightest row, the link takes the top face of any die. Its probability is that of the rest.
    static void fitWithLink(Table& table, const QList<Weight>& shares, Weight rest) {
        fitToDie(table, shares + QList<Weight>{0});
        const auto own = static_cast<double>(std::accumulate(shares.begin(), shares.end(), Weight(0)));
        const double staying = own / (own + static_cast<double>(rest));
        for (Row& row : table.rows)
            row.probability *= staying;
        table.rows.last().probability = 1 - staying;
    }

    const TableSet& m_whole;
    TableSet m_split;
    LocationNames m_names;
};

} // namespace

TableSet withOverflow(const TableSet& set) {
    const auto isTooSmall = [](const Table& table) { return table.problem == Table::Problem::DieTooSmall; };
    return std::ranges::any_of(set.tables, isTooSmall) ? TableSplitter(set).split() : set;
}

QList<Table> overflowChain(const TableSet& set, int location) {
    QList<Table> chain{set.tables[location]};
    while (++location < set.tables.size() && set.location(set.tables[location]).kind == Catalog::Place::Kind::Overflow)
        chain << set.tables[location];
    return chain;
}

} // namespace chancery::encounters
