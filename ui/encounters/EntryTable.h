#pragma once

#include "core/encounters/Campaign.h"
#include "ui/common/grid/DocumentTable.h"

namespace chancery::ui {

/// One of a campaign's lists. `tagNames`, which completes its cells, must outlive it.
class EntryTable : public DocumentTable<encounters::Campaign, encounters::Entry> {
public:
    EntryTable(Document<encounters::Campaign>& document, encounters::ListKind kind, const QStringList& tagNames,
               QObject* parent);
    static Source sourceOf(encounters::ListKind kind);

    int columnOf(int field) const;

    /// Typing over a tag's name renames it everywhere.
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
    void followStrayCells();

    Document<encounters::Campaign>& m_campaign;
    encounters::ListKind m_kind;
    const QStringList& m_tagNames;
    QList<Meaning> m_shown;
};

} // namespace chancery::ui
