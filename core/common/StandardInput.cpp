#include "core/common/StandardInput.h"

#include <QRegularExpression>

namespace chancery {
namespace {

StandardInput* currentInput = nullptr;

QString extensionForText(const QString& text) {
    static const QRegularExpression json(R"(\A\s*(\{|\[\s*[\[{"\]]))");
    static const QRegularExpression script(R"(\b(bingoList|bingoGenerator)\b[^\n]*[=(])");
    static const QRegularExpression markdown(R"(^\s*(\|?[ :]*-{3,}[ :]*\||[-*] \S))",
                                             QRegularExpression::MultilineOption);
    if (text.contains(json))
        return "json";
    if (text.contains(script))
        return "js";
    if (text.contains(markdown))
        return "md";

    const QStringList lines = text.split(QRegularExpression("[\r\n]+"), Qt::SkipEmptyParts).mid(0, 5);
    for (const QChar separator : QStringView(u",;\t")) {
        if (std::ranges::all_of(lines, [separator](const QString& line) { return line.contains(separator); }))
            return "csv";
    }
    return "txt";
}

} // namespace

StandardInput::StandardInput(QIODevice& device) : m_device(device) {
    currentInput = this;
}

StandardInput::~StandardInput() {
    currentInput = nullptr;
}

StandardInput* StandardInput::named(const QString& path) {
    return path == u"-" ? currentInput : nullptr;
}

QString nameWithExtension(const QString& path, const QByteArray& bytes) {
    if (!StandardInput::named(path))
        return path;
    // Without its zero bytes, UTF-16 shows its punctuation too.
    const QString head = QString::fromUtf8(bytes.left(1 << 16).replace('\0', ""));
    return path + u'.' +
           extensionForText(QString(head).remove(QChar::ReplacementCharacter).remove(QChar::ByteOrderMark));
}

} // namespace chancery
