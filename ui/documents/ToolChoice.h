#pragma once

#include "ui/documents/DocumentType.h"

/// Whose a file is.
namespace chancery::ui {

struct Claimant {
    const DocumentType* type = nullptr;
    FileFit fit;
};

/// By the file's name and its first bytes: the one tool that is certain of it, or else all that might read it.
QList<Claimant> claimantsOf(const QList<DocumentType>& types, const QString& path);

/// Reads the file for those that can tell more by that, and keeps the ones that it suits best. The tool that is
/// showing comes first, and alone where none of them can read it. May run on any thread.
QList<Claimant> bestClaimants(QList<Claimant> claimants, const QString& path, const QString& currentToolId);

} // namespace chancery::ui
