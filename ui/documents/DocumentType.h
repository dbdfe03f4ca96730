#pragma once

#include "ui/documents/Importing.h"

#include <functional>
#include <memory>
#include <optional>

namespace chancery::ui {

class OpenDocument;

/// What is known of a tool's documents before one is open.
struct DocumentType {
    struct Example {
        QString title;
        QString path; ///< Under `:/examples/`.
    };
    /// Another way to begin a new document. The editor finds its id in the document's setting "starter".
    struct Starter {
        QString id;
        QString title;
    };
    /// A document of the user's own that lives in the data folder, and is saved after every edit.
    struct StandingFile {
        QString title;
        QString fileName;
        std::function<QByteArray()> firstContents;
    };
    /// How surely a file is this tool's.
    using Claim = Fit;

    QString id; ///< Also names the tool's icon and its page of the manual.
    QString title;
    QStringList extensions;
    QList<Example> examples;
    QList<Starter> starters;
    std::optional<StandingFile> standingFile;
    /// `head` is the start of the file, or empty for a folder.
    std::function<Claim(const QString& path, const QByteArray& head)> claim;
    std::optional<Importing> importing;
    std::function<std::unique_ptr<OpenDocument>()> create;
};

} // namespace chancery::ui
