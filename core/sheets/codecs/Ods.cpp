#include "core/common/Limits.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Archive.h"
#include "core/sheets/codecs/GridBuilder.h"

#include <QSet>

namespace chancery::sheets {
namespace {

/// An attribute that says how often something repeats or how far it spans.
qint64 countIn(const XmlPart& part, QStringView attribute) {
    return std::max(1, part.attribute(attribute).toInt());
}

bool isEncrypted(Archive& archive) {
    const QString name = "META-INF/manifest.xml";
    if (!archive.contains(name))
        return false;
    XmlPart manifest(archive, name);
    while (manifest.nextElementIn(0)) {
        if (manifest.isElement(u"encryption-data"))
            return true;
    }
    return false;
}

QString readParagraph(XmlPart& part) {
    QString text;
    for (const int paragraph = part.depth(); part.nextIn(paragraph);) {
        if (part.isElement(u"s"))
            appendToCell(text, QString(std::min<qint64>(countIn(part, u"c"), limits::cellCharacters), u' '));
        else if (part.isElement(u"tab"))
            appendToCell(text, u"\t");
        else if (part.isElement(u"line-break"))
            appendToCell(text, u"\n");
        else if (part.isElement(u"annotation") || part.isElement(u"ruby-text"))
            part.skip();
        else
            appendToCell(text, part.characters());
    }
    return text;
}

/// The cell's own paragraphs, without those of its comments and drawings. Nothing if it has none.
std::optional<QString> readShownText(XmlPart& part) {
    std::optional<QString> text;
    for (const int cell = part.depth(); part.nextElementIn(cell);) {
        if (!part.isElement(u"p"))
            part.skip();
        else if (text)
            appendToCell(*text, u'\n' + readParagraph(part));
        else
            text = readParagraph(part);
    }
    return text;
}

/// The value of a cell that is not read by its text.
std::optional<QString> storedValue(const XmlPart& part) {
    const QString type = part.attribute(u"value-type");
    if (type == u"float" || type == u"percentage" || type == u"currency")
        return numberCell(part.attribute(u"value"));
    if (type == u"date")
        return dateCell(QDateTime::fromString(part.attribute(u"date-value"), Qt::ISODate));
    if (type == u"boolean")
        return part.attribute(u"boolean-value").toUpper();
    if (const QString text = type.isEmpty() ? QString() : part.attribute(u"string-value"); !text.isEmpty())
        return tidyCell(text);
    return std::nullopt;
}

class OdsReader {
public:
    OdsReader(Archive& archive, MergedCells merged) : m_part(archive, "content.xml"), m_builder(merged) {}

    Workbook read() {
        QString style;
        while (m_part.nextElementIn(0)) {
            if (m_part.isElement(u"style"))
                style = m_part.attribute(u"name");
            else if (m_part.isElement(u"table-properties") && m_part.attribute(u"display") == u"false")
                m_hiddenStyles << style;
            else if (m_part.isElement(u"table"))
                readTable();
            if (m_workbook.grids.size() + m_hiddenStyles.size() > limits::workbookSheets)
                throw WorkbookFault::tooManySheets();
        }
        if (m_workbook.grids.isEmpty())
            throw WorkbookFault::damaged(Tr::tr("the archive holds no sheets"));
        return m_workbook;
    }

private:
    void readTable() {
        if (m_hiddenStyles.contains(m_part.attribute(u"style-name"))) {
            ++m_workbook.hiddenGrids;
            m_part.skip();
            return;
        }

        const QString title = tidyCell(m_part.attribute(u"name"));
        qint64 row = 0;
        for (const int table = m_part.depth(); m_part.nextElementIn(table);) {
            if (m_part.isElement(u"shapes")) {
                m_part.skip();
            } else if (m_part.isElement(u"table-row")) {
                const qint64 repeats = countIn(m_part, u"number-rows-repeated");
                readRow({row, 0, repeats});
                row += repeats;
            }
        }
        m_workbook.grids << m_builder.take(title);
    }

    void readRow(CellBlock block) {
        for (const int row = m_part.depth(); m_part.nextElementIn(row); block.column += block.columns) {
            block.columns = countIn(m_part, u"number-columns-repeated");
            if (m_part.isElement(u"table-cell"))
                readCell(block);
            else
                m_part.skip(); // A cell that a merged one covers.
        }
    }

    void readCell(const CellBlock& block) {
        const CellBlock spanned{block.row, block.column, countIn(m_part, u"number-rows-spanned"),
                                countIn(m_part, u"number-columns-spanned")};
        if (spanned.rows > 1 || spanned.columns > 1)
            m_builder.merge(spanned);

        const bool hasFormula = !m_part.attribute(u"formula").isEmpty();
        const bool isText = m_part.attribute(u"value-type") == u"string";
        const std::optional<QString> value = storedValue(m_part);
        const std::optional<QString> shown = readShownText(m_part);
        if (value && !value->isEmpty())
            m_builder.put(block, *value);
        else if (shown)
            m_builder.put(block, tidyCell(*shown));
        else if (hasFormula && !isText)
            m_builder.noteFormulaWithoutResult(block.row, block.column);
    }

    XmlPart m_part;
    GridBuilder m_builder;
    QSet<QString> m_hiddenStyles;
    Workbook m_workbook;
};

} // namespace

Workbook readOds(Archive& archive, MergedCells merged) {
    if (isEncrypted(archive))
        throw WorkbookFault::locked();
    return OdsReader(archive, merged).read();
}

} // namespace chancery::sheets
