#include "tests/support/Test.h"

#include "core/common/Files.h"
#include "core/common/JsonText.h"
#include "core/common/Text.h"

namespace chancery::test {

bool hasReferenceData() {
    return QFileInfo::exists(referencePath({}));
}

QString referencePath(const QString& relative) {
    return CHANCERY_REFERENCE_DIR "/data/" + relative;
}

QString sourcePath(const QString& relative) {
    return CHANCERY_SOURCE_DIR "/" + relative;
}

QByteArray readBytes(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        qFatal("%s", qPrintable(describe(bytes.diagnostics)));
    return *bytes;
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    if (const Diagnostics errors = writeFiles({{path, bytes}}, MissingFolders::Create); !errors.isEmpty())
        qFatal("%s", qPrintable(describe(errors)));
}

QList<Json> readJsonLines(const QString& path) {
    QList<Json> values;
    for (const QByteArray& line : readBytes(path).split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const Result<Json> value = parseJson(line, path);
        if (!value)
            qFatal("%s", qPrintable(describe(value.diagnostics)));
        values << *value;
    }
    return values;
}

QString describe(const Diagnostics& diagnostics) {
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines << diagnostic.toString();
    return lines.join(u'\n');
}

QStringList idsOf(const Diagnostics& diagnostics) {
    QStringList ids;
    for (const Diagnostic& diagnostic : diagnostics)
        ids << diagnostic.id;
    return ids;
}

QList<TextVariant> savedVariants(const QString& text) {
    const QString windows = QString(text).replace("\n", "\r\n");
    QList<TextVariant> variants{{"UTF-8", text.toUtf8()},
                                {"byte-order mark", *encodeText(text, Encoding::Utf8WithMark)},
                                {"CRLF", windows.toUtf8()},
                                {"UTF-16LE", *encodeText(windows, Encoding::Utf16LE)},
                                {"UTF-16BE without a mark", encodeText(text, Encoding::Utf16BE)->mid(2)},
                                {"blank lines", (text + "\n\n\n").toUtf8()}};
    if (const std::optional<QByteArray> legacy = encodeText(windows, Encoding::Windows1252))
        variants.append({"Windows-1252", *legacy});
    return variants;
}

Scratch::Scratch() : m_folder(QDir::tempPath() + "/chancery tést-XXXXXX") {}

QString Scratch::path(const QString& name) const {
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    writeBytes(path(name), bytes);
    return path(name);
}

} // namespace chancery::test
