#pragma once

#include "core/common/Diagnostic.h"
#include "core/tables/Book.h"

#include <QSet>

#include <functional>

namespace chancery::tables {

/// Tables that can be called and are not in the book, such as the locations of a campaign.
struct OtherTables {
    QStringList names;
    /// All that the one at this index can give. Asked only for those that are called.
    std::function<QList<text::Template>(qsizetype index)> entriesOf;
};

/// Finds what would keep texts from expanding. Give it every caller, and then ask about the tables.
class Checker {
public:
    explicit Checker(Book book, OtherTables others = {});

    /// For a text outside the book: `bad-directive`, `bad-dice` and `unknown-table`, without a place.
    Diagnostics checkCaller(const text::Template& text);
    /// The same for each entry, and `table-loop`, `empty-table` and `unused-table`. `anchor.section` is the table,
    /// counting the others after those of the book, and `anchor.row` is the entry, or -1 for the whole table.
    Diagnostics checkTables();

private:
    static constexpr int noTable = -1;

    int indexOf(const QString& name) const;
    Diagnostics checkText(const text::Template& text, int owner);
    Diagnostic unknownTable(const QString& name);
    void noteComputedCall(const text::Piece& call);
    QList<text::Template> entriesOf(int table) const;
    bool canFinish(const text::Pieces& pieces) const;
    bool canFinish(const text::Piece& piece) const;
    void findEndless();

    Book m_book;
    OtherTables m_others;
    QStringList m_names;
    QHash<QString, int> m_otherByKey;
    QSet<int> m_called;
    QSet<QString> m_computedPrefixes;
    QSet<int> m_endless;
    QHash<QString, QString> m_suggestions;
};

} // namespace chancery::tables
