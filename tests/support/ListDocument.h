#pragma once

#include "core/sheets/codecs/Csv.h"
#include "ui/documents/DocumentType.h"
#include "ui/documents/OpenDocument.h"

namespace chancery::test {

/// The least of documents: rows of two cells, saved as CSV. The format "names" loses the second cell, and a file
/// named *.import is never saved over.
class ListDocument : public ui::OpenDocumentOf<sheets::CsvRows> {
public:
    ListDocument();

    void startNew() override { document().reset({}); }
    QList<FormatInfo> saveFormats() const override;
    Result<OutputFiles> filesToSave(const QString& formatId, const QString& path) const override;

protected:
    void check() override;
};

/// Claims every file but *.bin.
ui::DocumentType listType(const QString& examplePath);

} // namespace chancery::test
