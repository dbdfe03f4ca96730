#include "core/rooms/formats/sokoban/Slc.h"

#include "core/common/Encoding.h"
#include "core/common/Tr.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/sokoban/Xsb.h"
#include "core/rooms/formats/sokoban/XsbLayout.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

namespace chancery::rooms {
namespace {

/// Files that declare Latin-1 are saved on Windows, and those that declare UTF-8 are not always in it.
QString slcText(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*>)");
    static const QRegularExpression encoding(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+))");
    const QString name = encoding.match(QString::fromLatin1(bytes.left(200))).captured(1).toLower();
    if (name == u"iso-8859-1")
        return fromWindows1252(bytes).remove(declaration);

    if (name.isEmpty() || name.startsWith("utf"))
        return decodeText(bytes).text.remove(declaration);

    // A Qt with ICU knows more encodings than `encodingNamed` does, and one without it knows fewer.
    QStringDecoder declared(name.toLatin1().constData());
    QString text = declared.isValid() ? QString(declared(bytes)) : decodeText(bytes, encodingNamed(name)).text;
    return text.remove(declaration);
}

class SlcReader {
public:
    explicit SlcReader(const QString& text) : m_xml(text) {}

    bool findRoot() { return m_xml.readNextStartElement() && m_xml.name() == u"SokobanLevels"; }

    Result<LevelSet> read() {
        if (!findRoot() && !m_xml.hasError())
            return Diagnostic::error("damaged", Tr::tr("this XML file is not a sokoban collection"), here());

        while (!hasErrors(m_found) && m_xml.readNextStartElement()) {
            if (m_xml.name() == u"LevelCollection")
                readCollection();
            else if (isCredit())
                addCredit(m_xml.readElementText(QXmlStreamReader::IncludeChildElements));
            else
                m_xml.skipCurrentElement();
        }
        if (m_xml.hasError())
            m_found << Diagnostic::error("damaged", Tr::tr("the XML is damaged: %1").arg(m_xml.errorString()), here());

        if (!m_opening.isEmpty())
            m_set.origin = {"xsb", (m_opening + u'\n').toUtf8()};
        return Result<LevelSet>::unlessErrors(m_set, abridged(m_found));
    }

private:
    Location here() const { return {.line = static_cast<int>(m_xml.lineNumber())}; }
    QString attribute(const char* name) const { return m_xml.attributes().value(name).toString().trimmed(); }

    bool isCredit() const { return QStringList{"Title", "Description", "Email", "Url"}.contains(m_xml.name()); }

    /// As remarks, so that no line of them can be taken for a board.
    void addCredit(const QString& text) {
        for (const QString& line : splitLines(text.trimmed()))
            m_opening += ("; " + line.trimmed()).trimmed() + u'\n';
    }

    void readCollection() {
        const QString author = attribute("Copyright");
        if (!author.isEmpty())
            addCredit("Author: " + author);
        while (!hasErrors(m_found) && m_xml.readNextStartElement()) {
            if (m_xml.name() == u"Level")
                readLevel(author);
            else
                m_xml.skipCurrentElement();
        }
    }

    Result<Level> readBoard() {
        QStringList rows;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"L")
                rows << xsb::withoutTrailingSpace(m_xml.readElementText(QXmlStreamReader::SkipChildElements));
            else
                m_xml.skipCurrentElement();
        }

        const QString squares = rows.join(QString());
        if (!xsb::hasOnly(squares, u"#.@p+P$b*B -_0123456789()|"))
            return Diagnostic::error("damaged", Tr::tr("the level has no rows, or a row with an unknown character"));
        return readXsbBoard(rows);
    }

    void readLevel(const QString& setAuthor) {
        const qsizetype index = m_set.levels.size();
        const Location where = here();
        const QString title = attribute("Id");
        const QString author = attribute("Copyright");
        Result<Level> level = readBoard();
        if (m_xml.hasError())
            return;

        for (Diagnostic& each : level.diagnostics)
            each.where = where;
        m_found << inLevel(level.diagnostics, index);
        if (!level)
            return;

        level->number = static_cast<int>(index + 1);
        level->title = title.isEmpty() ? QString::number(level->number) : title;
        level->author = author.isEmpty() ? setAuthor : author;
        level->origin = {"xsb"};
        m_set.levels << *level;
        m_squares += std::max(level->cells.size(), leastCountedSquares);
        if (m_squares > mostSetSquares)
            m_found << setTooLarge();
    }

    QXmlStreamReader m_xml;
    LevelSet m_set;
    QString m_opening;
    Diagnostics m_found;
    qsizetype m_squares = 0;
};

} // namespace

bool looksLikeSlc(const QByteArray& head) {
    const QString text = slcText(head);
    return text.contains(u"<SokobanLevels") && SlcReader(text).findRoot();
}

Result<LevelSet> readSlc(const QByteArray& bytes) {
    return SlcReader(slcText(bytes)).read();
}

} // namespace chancery::rooms
