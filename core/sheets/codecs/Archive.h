#pragma once

#include "core/common/Diagnostic.h"

#include <QXmlStreamReader>

#include <memory>

struct zip;

/// The zip archive of XML parts that both kinds of workbook are.
namespace chancery::sheets {

/// Ends the reading of a workbook. `readWorkbook` turns it into its result.
struct WorkbookFault {
    QString id;
    QString cause;

    static WorkbookFault damaged(const QString& detail);
    static WorkbookFault locked();
    static WorkbookFault tooLarge();
    static WorkbookFault tooManySheets();
};

/// The bytes must outlive it. All its functions throw `WorkbookFault`.
class Archive {
public:
    explicit Archive(QByteArrayView bytes);

    bool contains(const QString& name) const;

private:
    friend class PartDevice;

    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    qint64 m_unpacked = 0; ///< Counted while reading, since many sheets may name one part.
};

class PartDevice;

/// One part of an archive, parsed as it is unpacked. Names are local ones, so any namespace will do.
class XmlPart {
public:
    XmlPart(Archive& archive, const QString& name);
    ~XmlPart();
    Q_DISABLE_COPY_MOVE(XmlPart)

    /// Goes to the next token inside the element that was entered at `depth`; false at that element's end.
    /// With depth 0 it goes through the whole part.
    bool nextIn(int depth);
    /// The same, stopping only at the start of an element.
    bool nextElementIn(int depth);
    /// Goes to the end of the current element.
    void skip();
    /// All the text in the current element.
    QString readText();

    int depth() const { return m_depth; }
    bool isElement(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    /// Empty unless the current token is text.
    QStringView characters() const { return m_reader.isCharacters() ? m_reader.text() : QStringView(); }
    QString attribute(QStringView name) const;

private:
    QString m_name;
    std::unique_ptr<PartDevice> m_device;
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

/// Adds to the text of a cell, within the limit.
void appendToCell(QString& cell, QStringView more);

} // namespace chancery::sheets
