#pragma once

#include "core/encounters/ExtraColumns.h"
#include "ui/common/grid/DocumentTable.h"

namespace chancery::ui {

/// One of a campaign's lists. `tagNames`, which completes its cells, must outlive it.
class EntryTable : public DocumentTable<encounters::Campaign, encounters::Entry> {
public:
    EntryTable(Document<encounters::Campaign>& document, encounters::ListKind kind, const QStringList& tagNames,
               QObject* parent);
    static Source sourceOf(encounters::ListKind kind);

    int columnOf(int field) const;

    /// Typing over a tag's or a location's name renames it everywhere.
    void editCells(const QString& label, const QList<CellEdit>& edits) override;

private:
    using Kind = TableColumn::Kind;
    using Meaning = encounters::Field;

    qsizetype timesDeclared(const QString& name) const;
    static Field cleanField(const TableColumn& column, QString encounters::Entry::*member);
    Field listField(const QString& title, int width, const QString& help, QStringList encounters::Entry::*member) const;
    QStringList typeNames() const;
    bool hasStrayCells() const;
    void chooseColumns();
    void followColumns();
    bool hasOwnTables() const;
    Field extraField(const encounters::ExtraColumn& column) const;

    Document<encounters::Campaign>& m_campaign;
    encounters::ListKind m_kind;
    const QStringList& m_tagNames;
    QList<Meaning> m_shown; ///< The extra columns follow these.
    QList<encounters::ExtraColumn> m_extras;
    bool m_showsOwnTables = false;
};

} // namespace chancery::ui
