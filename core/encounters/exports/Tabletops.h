#pragma once

#include "core/encounters/exports/CalledTables.h"
#include "core/encounters/exports/Exports.h"
#include "core/text/Wording.h"

/// Tables for virtual tabletops, which roll them.
namespace chancery::encounters {

/// Words a text so that another program rolls its dice and calls. What that cannot roll is written as for people.
/// The set must outlive it.
class LiveWording : public text::Wording {
public:
    explicit LiveWording(const TableSet& set) : m_set(set), m_finder(set) {}

    QString dice(const QString& expression) override;
    QString call(const QString& table) override;

protected:
    const TableSet& set() const { return m_set; }
    virtual QString liveDice(const QString& formula) = 0;
    /// `table` is an index into the set's, and has ranges.
    virtual QString liveCall(int table) = 0;

private:
    const TableSet& m_set;
    TableFinder m_finder;
};

/// A file for each table of the set, for Foundry VTT 11 to 14; empty for one without ranges.
QList<QByteArray> foundryTableFiles(const TableSet& set, int version);
/// Chat commands for the TableExport script. The RecursiveTable script rolls what their items hold.
QString roll20Commands(const TableSet& set, UniqueNames& names);

/// ASCII letters, digits and hyphens: "Old-Wood-Night".
QString plainTableName(const QString& title);

} // namespace chancery::encounters
