#pragma once

#include "core/dice/RollBook.h"
#include "ui/documents/OpenDocument.h"

namespace chancery::ui {

/// A list of named rolls, such as the user's own My Rolls.
class DiceDocument : public OpenDocumentOf<dice::RollBook> {
public:
    DiceDocument();

    void startNew() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

protected:
    void check() override;
};

} // namespace chancery::ui
