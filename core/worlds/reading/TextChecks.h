#pragma once

#include "core/tables/Book.h"
#include "core/worlds/reading/FieldReader.h"

namespace chancery::worlds {

/// A text of the file that may hold directives.
struct PlacedText {
    text::Template text;
    Field field;
};

/// What can be checked only once a whole file has been read.
struct FileTexts {
    QList<QList<PlacedText>> ofTemplates; ///< Each in the order of expansion.
    QList<PlacedText> ofRows;             ///< The descriptions and plurals in tables.
    QList<QList<Field>> rows;             ///< For each table of the book, where its entries stand.
    QStringList tablesInUse;              ///< Those that need no caller.
};

/// Finds calls of unknown tables, tables that never end, and choices that are used again without having been kept.
void checkTexts(const FileTexts& texts, const tables::Book& book, FieldReader& reader);

/// Every text as it is written.
QStringList wordingOf(const FileTexts& texts, const tables::Book& book);

} // namespace chancery::worlds
