#pragma once

#include "core/encounters/tables/Tables.h"

#include <QTreeWidget>

namespace chancery::ui {

/// The gaps of a campaign under the active conditions: encounters that never appear, and places without a table.
class Overview : public QTreeWidget {
    Q_OBJECT

public:
    Overview();

    void setTables(const encounters::TableSet& set);

signals:
    void entryChosen(const Anchor& anchor);

private:
    struct Line {
        QString name;
        QString detail;
        int entry = 0;
    };

    void addSection(const QString& title, encounters::ListKind kind, const QList<Line>& lines);
};

} // namespace chancery::ui
