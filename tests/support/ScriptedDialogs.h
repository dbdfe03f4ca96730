#pragma once

#include "ui/documents/Dialogs.h"

namespace chancery::test {

/// Answers dialogs from lists that the test fills; when one is empty, the user cancels.
class ScriptedDialogs : public ui::Dialogs {
public:
    QStringList chosenFiles; ///< All are chosen at once.
    /// An empty `formatId` takes the format that the extension names, or else the first.
    QList<Destination> destinations;
    QList<int> answers;
    QStringList questions; ///< Each that was asked, with its detail.

    QStringList filesToOpen(const QString& title, const QString& folder, const QList<FileKind>& kinds) override;
    std::optional<Destination> destination(const QString& title, const QString& suggestion,
                                           const QList<FormatInfo>& formats) override;
    std::optional<int> ask(const QString& question, const QString& detail, const QList<Answer>& choices) override;
};

} // namespace chancery::test
