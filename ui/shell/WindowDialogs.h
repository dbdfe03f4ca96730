#pragma once

#include "ui/documents/Dialogs.h"

namespace chancery::ui {

/// Asks with Qt's own dialogs, over the studio's window.
class WindowDialogs : public Dialogs {
public:
    QStringList filesToOpen(const QString& title, const QString& folder, const QList<FileKind>& kinds) override;
    std::optional<Destination> destination(const QString& title, const QString& suggestion,
                                           const QList<FormatInfo>& formats) override;
    std::optional<int> ask(const QString& question, const QString& detail, const QList<Answer>& answers) override;
};

} // namespace chancery::ui
