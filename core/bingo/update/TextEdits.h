#pragma once

#include "core/bingo/update/ScriptTree.h"

#include <QMap>
#include <QSet>

namespace chancery::bingo {

/// Changes to the files of a script, by positions in their old text.
class TextEdits {
public:
    /// New items by the item that they follow, or -1 for the start.
    using Insertions = QMap<qsizetype, QStringList>;

    void replace(const ScriptFile& file, qsizetype begin, qsizetype end, const QString& text);
    /// Looks after commas, line ends and indentation. Nothing may follow an item that is removed.
    void changeItems(const Literal& container, const QSet<qsizetype>& removed, const Insertions& insertions);
    /// A part of the file with the changes made. A line that a removal leaves blank goes too.
    QString applied(const ScriptFile& file, qsizetype begin, qsizetype end) const;

private:
    struct Edit {
        const ScriptFile* file;
        qsizetype begin;
        qsizetype end;
        QString text;
    };

    void removeItem(const Literal& container, qsizetype index, bool endsContainer);
    void insertFirst(const Literal& container, const QStringList& texts, bool needsLastComma);
    void insertAfter(const Literal& container, qsizetype index, const QStringList& texts, bool needsLastComma);

    QList<Edit> m_edits;
};

} // namespace chancery::bingo
