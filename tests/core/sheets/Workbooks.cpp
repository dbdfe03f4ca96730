#include "tests/core/sheets/Workbooks.h"

#include <zip.h>

namespace chancery::test {
namespace {

QByteArray relationTo(const QByteArray& id, const QByteArray& kind, const QByteArray& target) {
    return "<Relationship Id='" + id + "' Type='relationships/" + kind + "' Target='" + target + "'/>";
}

} // namespace

QByteArray zipOf(const Parts& parts, const char* password) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    zip_source_keep(buffer);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        zip_source_t* source = zip_source_buffer(archive, part->constData(), part->size(), 0);
        const zip_int64_t index = zip_file_add(archive, part.key().constData(), source, 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        if (password)
            zip_file_set_encryption(archive, index, ZIP_EM_AES_128, password);
    }
    if (zip_close(archive) != 0)
        qFatal("the archive was not written");

    zip_stat_t made;
    zip_source_stat(buffer, &made);
    QByteArray bytes(static_cast<qsizetype>(made.size), '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), made.size);
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

Parts xlsxParts(const QList<XlsxSheet>& sheets, const QByteArray& strings) {
    Parts parts;
    QByteArray listed;
    QByteArray relations =
        relationTo("a", "sharedStrings", "strings.xml") + relationTo("b", "styles", "/xl/styles.xml");
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        const QByteArray id = "sheet" + QByteArray::number(i + 1);
        listed += "<sheet " + sheets[i].attributes + " r:id='" + id + "'/>";
        relations += relationTo(id, "worksheet", id + ".xml");
        parts["xl/" + id + ".xml"] = "<worksheet>" + sheets[i].xml + "</worksheet>";
    }

    parts["_rels/.rels"] =
        "<Relationships>" + relationTo("a", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook xmlns:r='urn:r'><sheets>" + listed + "</sheets></workbook>";
    parts["xl/strings.xml"] = "<sst>" + strings + "</sst>";
    parts["xl/styles.xml"] = "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='d\\-mmm'/>"
                             "<numFmt numFmtId='165' formatCode='[Red]0 \"days\"'/></numFmts>"
                             "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/>"
                             "<xf numFmtId='16'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>";
    return parts;
}

Parts odsParts(const QByteArray& tables) {
    return {{"content.xml",
             "<office:document-content xmlns:office='urn:o' xmlns:table='urn:t' xmlns:text='urn:x' xmlns:style='urn:s'>"
             "<office:automatic-styles><style:style style:name='hidden'><style:table-properties table:display='false'/>"
             "</style:style></office:automatic-styles><office:body><office:spreadsheet>" +
                 tables + "</office:spreadsheet></office:body></office:document-content>"}};
}

} // namespace chancery::test
