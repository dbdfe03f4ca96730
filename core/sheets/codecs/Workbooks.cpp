#include "core/sheets/codecs/Workbooks.h"

#include "core/common/Tr.h"
#include "core/sheets/codecs/Archive.h"

namespace chancery::sheets {
namespace {

/// The container of `.xls` files, in which Excel also wraps an encrypted `.xlsx`.
constexpr QByteArrayView compoundFileMark("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");

Workbook refuseCompoundFile(QByteArrayView bytes, const QString& file, MergedCells /*merged*/) {
    const QByteArrayView streamName(reinterpret_cast<const char*>(u"EncryptedPackage"), 30);
    if (bytes.contains(streamName) || file.endsWith(".xlsx", Qt::CaseInsensitive))
        throw WorkbookFault::locked();
    throw WorkbookFault{"old-workbook", Tr::tr("the old Excel format (.xls) cannot be read; save it as .xlsx or CSV")};
}

Workbook readArchive(QByteArrayView bytes, const QString& /*file*/, MergedCells merged) {
    Archive archive(bytes);
    if (archive.contains("_rels/.rels") || archive.contains("xl/workbook.xml"))
        return readXlsx(archive, merged);
    if (archive.contains("content.xml") || archive.contains("META-INF/manifest.xml"))
        return readOds(archive, merged);
    throw WorkbookFault::damaged(Tr::tr("the archive holds no sheets"));
}

struct WorkbookCodec {
    QStringList extensions;
    QByteArrayView mark; ///< What its files begin with; empty if that varies.
    /// Throws `WorkbookFault`.
    Workbook (*read)(QByteArrayView bytes, const QString& file, MergedCells merged);

    bool begins(QByteArrayView bytes) const { return !mark.isEmpty() && bytes.startsWith(mark); }
};

const QList<WorkbookCodec>& workbookCodecs() {
    static const QList<WorkbookCodec> all{
        {{"xlsx", "ods", "xlsm"}, "PK\x03\x04", readArchive},
        {{"xls"}, compoundFileMark, refuseCompoundFile},
    };
    return all;
}

/// The contents count for more than the name.
const WorkbookCodec& codecFor(QByteArrayView bytes, const QString& file) {
    for (const WorkbookCodec& codec : workbookCodecs()) {
        if (codec.begins(bytes))
            return codec;
    }
    for (const WorkbookCodec& codec : workbookCodecs()) {
        if (FormatInfo{.extensions = codec.extensions}.matchesExtension(file))
            return codec;
    }
    return workbookCodecs().first();
}

} // namespace

FormatInfo workbookFormat() {
    FormatInfo format{"workbook", Tr::tr("Workbook")};
    for (const WorkbookCodec& codec : workbookCodecs())
        format.extensions << codec.extensions;
    return format;
}

bool looksLikeWorkbook(const QByteArray& head) {
    return std::ranges::any_of(workbookCodecs(), [&head](const WorkbookCodec& codec) { return codec.begins(head); });
}

Result<Workbook> readWorkbook(QByteArrayView bytes, const QString& file, MergedCells merged) {
    try {
        Workbook workbook = codecFor(bytes, file).read(bytes, file, merged);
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
