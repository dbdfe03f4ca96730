#pragma once

#include "core/common/Format.h"
#include "core/sheets/Roles.h"

namespace chancery::ui {

class OpenDocument;

/// A file, or text from the clipboard.
struct ImportSource {
    QString path; ///< Empty for pasted text.
    QString text;
    int section = 0; ///< The list of the document into which it was pasted, as in an `Anchor`.

    bool isPasted() const { return path.isEmpty(); }
    QString name() const;
};

/// What a source gives under some choices, before any document is made or changed.
struct ImportPreview {
    /// A table, or a board where it has no headings.
    struct Page {
        QString title;
        QStringList headings;
        sheets::CsvRows rows;
    };

    sheets::Survey survey;
    Diagnostics readingProblems;
    Diagnostics problems; ///< Those, and the faults of what was read.
    QString summary;
    QList<Page> pages;
    /// Adds it to a document of the same tool as one undo step, and returns what was left out. Unset where nothing
    /// could be read.
    std::function<Diagnostics(OpenDocument& document, const QString& undoText)> addTo;
};

/// What a tool that reads people's own sheets offers. The functions may run on any thread.
struct Importing {
    QList<sheets::RoleInfo> roles;
    QStringList repeatableRoles; ///< Those that several columns can have.
    bool readsOneSheet = false;
    /// Reads the whole file, where `DocumentType::claim` sees only its start.
    FileFit (*fit)(const QString& path) = nullptr;
    ImportPreview (*preview)(const ImportSource& source, const sheets::ReadChoices& choices) = nullptr;
};

/// The same choices under another encoding. Headings change with it, so each role follows its column.
sheets::ReadChoices withEncoding(sheets::ReadChoices choices, std::optional<Encoding> encoding,
                                 const Importing& importing, const ImportSource& source);

/// For a document's settings. Null for no choices.
Json choicesAsJson(const sheets::ReadChoices& choices);
sheets::ReadChoices choicesFromJson(const Json& json);

} // namespace chancery::ui
