#pragma once

#include <QList>
#include <QString>

namespace chancery::tables {

/// A row of a table as one tool hands it to another. Its texts are written in `text::Syntax::Story`.
struct Row {
    QString table;
    QString text;
    qint64 weight = 1;
    QString count; ///< A number or dice. Empty for one.
    QString notes;
    bool isUnique = false;
};

} // namespace chancery::tables
