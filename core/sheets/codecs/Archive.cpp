#include "core/sheets/codecs/Archive.h"

#include "core/common/Limits.h"
#include "core/common/Tr.h"

#include <QIODevice>

#include <zip.h>

namespace chancery::sheets {
namespace {

WorkbookFault unpacksTooFar() {
    return {"limit", Tr::tr("the workbook would unpack to more than the limit of %1 MB; save the sheet that you need "
                            "as CSV")
                         .arg(limits::unpackedBytes >> 20)};
}

zip* openZip(QByteArrayView bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        throw WorkbookFault::damaged(Tr::tr("it is not a whole zip archive"));
    }
    return archive;
}

} // namespace

/// Unpacks a part for the XML parser, through which nothing may be thrown: a fault waits in `fault`.
class PartDevice final : public QIODevice {
public:
    PartDevice(Archive& archive, const QString& name)
        : m_archive(archive),
          m_file(zip_fopen(archive.m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose) {
        if (!m_file)
            throw WorkbookFault::damaged(Tr::tr("its part %1 cannot be opened").arg(excerpt(name)));
        zip_stat_t stated;
        if (zip_stat(archive.m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &stated) == 0)
            m_bytesLeft = static_cast<qint64>(stated.size);
        open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }

    bool isSequential() const override { return true; }

    std::optional<WorkbookFault> fault;
    qint64 bytesInToken = 0; ///< The parser holds a whole token in memory, so the size of one is limited.

protected:
    qint64 readData(char* data, qint64 most) override {
        constexpr qint64 mostBytesInToken = 8 * limits::cellCharacters;
        const qint64 count = zip_fread(m_file.get(), data, most);
        m_archive.m_unpacked += count;
        bytesInToken += count;
        m_bytesLeft -= count;
        if (count < 0)
            fault = WorkbookFault::damaged(QString::fromUtf8(zip_file_strerror(m_file.get())));
        else if (m_bytesLeft < 0)
            fault = WorkbookFault::damaged(Tr::tr("a part is larger than it says"));
        else if (m_archive.m_unpacked > limits::unpackedBytes)
            fault = unpacksTooFar();
        else if (bytesInToken > mostBytesInToken)
            fault = WorkbookFault::tooLarge();
        return fault ? -1 : count;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    Archive& m_archive;
    qint64 m_bytesLeft = 0; ///< Of the size that the archive states.
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
};

WorkbookFault WorkbookFault::damaged(const QString& detail) {
    return {"damaged-workbook",
            Tr::tr("the workbook is damaged (%1); open it in a spreadsheet program and save it as .xlsx or CSV")
                .arg(detail)};
}

WorkbookFault WorkbookFault::locked() {
    return {"locked-workbook",
            Tr::tr("the workbook is encrypted with a password; save it without one, as .xlsx or CSV")};
}

WorkbookFault WorkbookFault::tooLarge() {
    return {"limit", Tr::tr("a workbook may have at most %L1 rows in a sheet, %L2 cells and %L3 characters in all, "
                            "and %L4 characters in a cell")
                         .arg(limits::sheetRows)
                         .arg(limits::sheetCells)
                         .arg(limits::workbookCharacters)
                         .arg(limits::cellCharacters)};
}

WorkbookFault WorkbookFault::tooManySheets() {
    return {"limit", Tr::tr("a workbook may have at most %L1 sheets").arg(limits::workbookSheets)};
}

Archive::Archive(QByteArrayView bytes) : m_zip(openZip(bytes), zip_discard) {
    zip_uint64_t allowed = limits::unpackedBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), index, 0, &entry) != 0)
            continue;
        if (entry.encryption_method != ZIP_EM_NONE)
            throw WorkbookFault::locked();
        if (entry.size > allowed)
            throw unpacksTooFar();
        allowed -= entry.size;
    }
}

bool Archive::contains(const QString& name) const {
    return zip_name_locate(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

XmlPart::XmlPart(Archive& archive, const QString& name)
    : m_name(name), m_device(std::make_unique<PartDevice>(archive, name)), m_reader(m_device.get()) {}

XmlPart::~XmlPart() = default;

bool XmlPart::nextIn(int depth) {
    constexpr int mostDepth = 64;
    m_device->bytesInToken = 0;
    const QXmlStreamReader::TokenType token = m_reader.readNext();
    m_depth += int(token == QXmlStreamReader::StartElement) - int(token == QXmlStreamReader::EndElement);

    if (m_device->fault)
        throw WorkbookFault(*m_device->fault);
    if (token == QXmlStreamReader::Invalid || token == QXmlStreamReader::DTD || m_depth > mostDepth)
        throw WorkbookFault::damaged(Tr::tr("its part %1 cannot be understood").arg(excerpt(m_name)));
    return token != QXmlStreamReader::EndDocument && m_depth >= depth;
}

bool XmlPart::nextElementIn(int depth) {
    while (nextIn(depth)) {
        if (m_reader.isStartElement())
            return true;
    }
    return false;
}

void XmlPart::skip() {
    const int element = m_depth;
    while (nextIn(element)) {
    }
}

QString XmlPart::readText() {
    QString text;
    for (const int element = m_depth; nextIn(element);)
        appendToCell(text, characters());
    return text;
}

QString XmlPart::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_reader.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

void appendToCell(QString& cell, QStringView more) {
    if (cell.size() + more.size() > limits::cellCharacters)
        throw WorkbookFault::tooLarge();
    cell += more;
}

} // namespace chancery::sheets
