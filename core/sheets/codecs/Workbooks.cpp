#include "core/sheets/codecs/Workbooks.h"

#include "core/common/Tr.h"
#include "core/sheets/codecs/Archive.h"

namespace chancery::sheets {
namespace {

/// The container of `.xls` files, in which Excel also wraps an encrypted `.xlsx`.
constexpr QByteArrayView compoundFileMark("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");

WorkbookFault compoundFileFault(QByteArrayView bytes, const QString& file) {
    const QByteArrayView streamName(reinterpret_cast<const char*>(u"EncryptedPackage"), 30);
    if (bytes.contains(streamName) || file.endsWith(".xlsx", Qt::CaseInsensitive))
        return WorkbookFault::locked();
    return {"old-workbook", Tr::tr("the old Excel format (.xls) cannot be read; save it as .xlsx or CSV")};
}

Workbook readArchive(QByteArrayView bytes, const QString& file, MergedCells merged) {
    if (bytes.startsWith(compoundFileMark) || (file.endsWith(".xls", Qt::CaseInsensitive) && !bytes.startsWith("PK")))
        throw compoundFileFault(bytes, file);

    Archive archive(bytes);
    if (archive.contains("_rels/.rels") || archive.contains("xl/workbook.xml"))
        return readXlsx(archive, merged);
    if (archive.contains("content.xml") || archive.contains("META-INF/manifest.xml"))
        return readOds(archive, merged);
    throw WorkbookFault::damaged(Tr::tr("the archive holds no sheets"));
}

} // namespace

bool looksLikeWorkbook(const QByteArray& head) {
    return head.startsWith("PK\x03\x04") || head.startsWith(compoundFileMark);
}

Result<Workbook> readWorkbook(QByteArrayView bytes, const QString& file, MergedCells merged) {
    try {
        Workbook workbook = readArchive(bytes, file, merged);
        for (Grid& grid : workbook.grids)
            grid.faults = inFile(grid.faults, file);
        return workbook;
    } catch (const WorkbookFault& fault) {
        return Diagnostic::error(fault.id, fault.cause, {.file = file});
    }
}

Diagnostics hiddenSheetWarnings(const Workbook& workbook, const QString& file) {
    if (workbook.hiddenGrids == 0)
        return {};
    return {Diagnostic::warning("hidden-sheet", Tr::tr("%n hidden sheet(s) left out", nullptr, workbook.hiddenGrids),
                                {.file = file})};
}

} // namespace chancery::sheets
