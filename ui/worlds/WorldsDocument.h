#pragma once

#include "ui/documents/OpenDocument.h"

namespace chancery::ui {

/// A template file, held as its own JSON.
class WorldsDocument : public OpenDocumentOf<Json> {
public:
    WorldsDocument();

    void startNew() override;
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

protected:
    void check() override;

private:
    JobRunner m_checking;
};

} // namespace chancery::ui
