#include "core/common/Limits.h"
#include "core/common/Tr.h"
#include "core/sheets/codecs/Archive.h"
#include "core/sheets/codecs/GridBuilder.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace chancery::sheets {
namespace {

/// Keeps the lists of parts, sheets and formats from growing with a file that is nothing else.
void limitListed(qsizetype count) {
    if (count > limits::sheetRows)
        throw WorkbookFault::tooLarge();
}

/// What a part refers to: other parts, each with an id and a kind such as "worksheet".
struct Relations {
    QHash<QString, QString> byId;
    QHash<QString, QString> byKind;

    Relations(Archive& archive, const QString& partName) {
        const QString folder = partName.left(partName.lastIndexOf(u'/') + 1);
        const QString name = folder + "_rels/" + partName.mid(folder.size()) + ".rels";
        if (!archive.contains(name))
            return;

        XmlPart part(archive, name);
        while (part.nextElementIn(0)) {
            const QString target = part.attribute(u"Target");
            const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
            byId.insert(part.attribute(u"Id"), path);
            byKind.insert(part.attribute(u"Type").section(u'/', -1), path);
            limitListed(byId.size() + byKind.size());
        }
    }
};

/// Excel writes a character that XML lacks as `_x000D_`.
QString withoutEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;

    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain.append(text.mid(done)).replace("\r\n", "\n");
}

/// The runs of a string, without its phonetic guides.
QString readRichText(XmlPart& part) {
    QString text;
    for (const int element = part.depth(); part.nextElementIn(element);) {
        if (part.isElement(u"rPh"))
            part.skip();
        else if (part.isElement(u"t"))
            appendToCell(text, part.readText());
    }
    return tidyCell(withoutEscapes(text));
}

bool isBuiltInDateFormat(int id) {
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
}

bool isDateFormatCode(QString code) {
    static const QRegularExpression literals("\"[^\"]*\"|\\[[^\\]]*\\]|[\\\\_*].|general|standard",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dateLetter("[dmyhsDMYHS]");
    constexpr qsizetype longestCode = 255;
    code.truncate(longestCode);
    return code.remove(literals).contains(dateLetter);
}

/// The cell "B3". Nothing where the name is absent or is no cell.
std::optional<CellBlock> cellNamed(QStringView name) {
    constexpr qsizetype mostLetters = 3;
    qsizetype letters = 0;
    qint64 column = 0;
    for (; letters < std::min(name.size(), mostLetters) && name[letters] >= u'A' && name[letters] <= u'Z'; ++letters)
        column = 26 * column + (name[letters].unicode() - u'A' + 1);

    const int row = name.sliced(letters).toInt();
    return column > 0 && row > 0 ? std::optional(CellBlock{row - 1, column - 1}) : std::nullopt;
}

class XlsxReader {
public:
    XlsxReader(Archive& archive, MergedCells merged) : m_archive(archive), m_builder(merged) {}

    Workbook read() {
        const QString bookPart = Relations(m_archive, {}).byKind.value("officeDocument", "xl/workbook.xml");
        const Relations relations(m_archive, bookPart);
        Workbook workbook;
        const QList<ListedSheet> sheets = readSheetList(bookPart, workbook);

        if (const QString name = relations.byKind.value("sharedStrings"); m_archive.contains(name))
            readStrings(name);
        if (const QString name = relations.byKind.value("styles"); m_archive.contains(name))
            readStyles(name);
        for (const ListedSheet& sheet : sheets) {
            readCells(relations.byId.value(sheet.relation, sheet.title));
            workbook.grids << m_builder.take(sheet.title);
        }
        return workbook;
    }

private:
    struct ListedSheet {
        QString title;
        QString relation;
    };

    QList<ListedSheet> readSheetList(const QString& name, Workbook& workbook) {
        QList<ListedSheet> visible;
        XmlPart part(m_archive, name);
        while (part.nextElementIn(0)) {
            if (part.isElement(u"workbookPr"))
                m_countsFrom1904 |= QStringList{"1", "true"}.contains(part.attribute(u"date1904"));
            if (!part.isElement(u"sheet"))
                continue;
            if (part.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive))
                ++workbook.hiddenGrids;
            else
                visible.append({tidyCell(withoutEscapes(part.attribute(u"name"))), part.attribute(u"id")});
            if (visible.size() > limits::workbookSheets)
                throw WorkbookFault::tooManySheets();
        }
        if (visible.isEmpty())
            throw WorkbookFault::damaged(Tr::tr("the archive holds no sheets"));
        return visible;
    }

    void readStrings(const QString& name) {
        XmlPart part(m_archive, name);
        qint64 characters = 0;
        while (part.nextElementIn(0)) {
            if (!part.isElement(u"si"))
                continue;
            m_strings << readRichText(part);
            characters += m_strings.constLast().size();
            if (m_strings.size() > limits::sheetCells || characters > limits::workbookCharacters)
                throw WorkbookFault::tooLarge();
        }
    }

    void readStyles(const QString& name) {
        QHash<int, bool> ownFormats;
        XmlPart part(m_archive, name);
        while (part.nextElementIn(0)) {
            if (part.isElement(u"numFmt"))
                ownFormats.insert(part.attribute(u"numFmtId").toInt(), isDateFormatCode(part.attribute(u"formatCode")));
            else if (part.isElement(u"cellStyleXfs"))
                part.skip();
            if (part.isElement(u"xf")) {
                const int format = part.attribute(u"numFmtId").toInt();
                m_isDateStyle << ownFormats.value(format, isBuiltInDateFormat(format));
            }
            limitListed(ownFormats.size() + m_isDateStyle.size());
        }
    }

    /// A row or cell without a name follows the one before it.
    void readCells(const QString& name) {
        CellBlock place{-1, -1};
        XmlPart part(m_archive, name);
        while (part.nextElementIn(0)) {
            if (part.isElement(u"c") && place.row >= 0) {
                place = cellNamed(part.attribute(u"r")).value_or(CellBlock{place.row, place.column + 1});
                readCell(part, place);
            } else if (part.isElement(u"row")) {
                const int number = part.attribute(u"r").toInt();
                place = {number > 0 ? number - 1 : place.row + 1, -1};
            } else if (part.isElement(u"mergeCell")) {
                merge(part.attribute(u"ref"));
            } else if (part.isElement(u"extLst") || part.isElement(u"AlternateContent")) {
                part.skip();
            }
        }
    }

    void merge(const QString& range) {
        const std::optional<CellBlock> first = cellNamed(range.section(u':', 0, 0));
        const std::optional<CellBlock> last = cellNamed(range.section(u':', 1, 1));
        if (first && last)
            m_builder.merge({first->row, first->column, last->row - first->row + 1, last->column - first->column + 1});
    }

    void readCell(XmlPart& part, const CellBlock& place) {
        const QString type = part.attribute(u"t");
        const bool isDate = m_isDateStyle.value(part.attribute(u"s").toInt());
        bool hasFormula = false;
        std::optional<QString> text;
        for (const int cell = part.depth(); part.nextElementIn(cell);) {
            hasFormula |= part.isElement(u"f");
            if (part.isElement(u"is"))
                text = readRichText(part);
            else if (part.isElement(u"v"))
                text = valueText(part.readText(), type, isDate);
        }

        if (text)
            m_builder.put(place, *text);
        else if (hasFormula)
            m_builder.noteFormulaWithoutResult(place.row, place.column);
    }

    std::optional<QString> valueText(const QString& value, const QString& type, bool isDate) const {
        if (type == u"str" || type == u"e" || type == u"inlineStr")
            return tidyCell(withoutEscapes(value));
        if (value.isEmpty())
            return std::nullopt;
        if (type == u"s")
            return sharedString(value);
        if (type == u"b")
            return value == u"0" ? "FALSE" : "TRUE";
        if (type == u"d")
            return dateCell(QDateTime::fromString(value, Qt::ISODate));
        return isDate ? serialDateText(value) : numberCell(value);
    }

    QString sharedString(const QString& value) const {
        bool isNumber = false;
        const int index = value.toInt(&isNumber);
        if (!isNumber || index < 0 || index >= m_strings.size())
            throw WorkbookFault::damaged(Tr::tr("the text of a cell is missing"));
        return m_strings[index];
    }

    /// A date is stored as a count of days, and a time of day as a fraction of one.
    QString serialDateText(const QString& value) const {
        constexpr double lastDay = 2'958'465; // The end of the year 9999.
        constexpr double secondsInADay = 86'400;
        const double days = value.toDouble();
        if (!(days >= 0 && days <= lastDay))
            return numberCell(value);

        const QDate dayZero = m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
        const QDateTime moment = QDateTime::fromSecsSinceEpoch(
            QDate(1970, 1, 1).daysTo(dayZero) * qint64(secondsInADay) + std::llround(days * secondsInADay), Qt::UTC);
        return days < 1 ? moment.time().toString(u"HH:mm:ss") : dateCell(moment);
    }

    Archive& m_archive;
    GridBuilder m_builder;
    QStringList m_strings;
    QList<bool> m_isDateStyle;
    bool m_countsFrom1904 = false;
};

} // namespace

Workbook readXlsx(Archive& archive, MergedCells merged) {
    return XlsxReader(archive, merged).read();
}

} // namespace chancery::sheets
