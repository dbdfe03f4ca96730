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

    /// Typing over a name renames it everywhere. For a sub-table, that is the name in its first row.
    void editCells(const QString& label, const QList<CellEdit>& edits) override;

private:
    using Kind = TableColumn::Kind;
    using Meaning = encounters::Field;
    using ShownField = std::pair<Meaning, Field>;

    bool rename(const QString& label, const CellEdit& edit);
    bool renamesSubTable(int row, const QString& to) const;
    void markExclusiveTypes(const QString& label, const QList<CellEdit>& edits);
    qsizetype timesDeclared(const QString& name) const;
    static Field cleanField(const TableColumn& column, QString encounters::Entry::*member);
    Field listField(const QString& title, int width, const QString& help, QStringList encounters::Entry::*member) const;
    static Field tickField(const QString& title, const QString& help);
    Field directiveField(const QString& title, int width, QString encounters::Entry::*member) const;
    QStringList valuesOf(QString encounters::Entry::*member) const;
    bool hasStrayCells() const;
    QList<ShownField> encounterFields() const;
    QList<ShownField> locationFields() const;
    QList<ShownField> tagFields() const;
    QList<ShownField> subTableFields() const;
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
