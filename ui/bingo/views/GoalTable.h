#pragma once

#include "core/bingo/Fields.h"
#include "ui/common/grid/DocumentTable.h"

namespace chancery::ui {

using ListDocument = Document<bingo::GoalList>;

/// The goals, in the columns that their generator reads and any others that they have.
class GoalTable : public DocumentTable<bingo::GoalList, bingo::Goal> {
public:
    GoalTable(ListDocument& document, QObject* parent);

    /// The name's column for a field that has none.
    int columnOf(bingo::Field field) const;
    /// Shows a column for a field that no goal has yet, and returns it.
    int addColumn(const QString& key);
    /// Marks the cells of problems whose anchors name a `bingo::Field`.
    void markProblems(Diagnostics problems);

private:
    void followColumns();
    void showColumns();
    Field fieldFor(const bingo::Column& goalColumn) const;
    QStringList completionsFor(const bingo::Column& goalColumn) const;

    ListDocument& m_list;
    bingo::Generator m_generator = {};
    QList<bingo::Column> m_columns;
    std::optional<bingo::Column> m_measure;
};

} // namespace chancery::ui
