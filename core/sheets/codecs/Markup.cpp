#include "core/sheets/codecs/Markup.h"

#include "core/common/Text.h"

#include <QRegularExpression>

#include <cmark.h>

#include <algorithm>
#include <memory>

namespace chancery::sheets {
namespace {

/// Of HTML within a line, only tags that style or break it are markup.
QString inlineHtmlText(const QString& tag) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression lineBreak(R"(^<br\b)", anyCase);
    static const QRegularExpression styling(
        R"(^<(?:!--|/?(?:a|b|i|u|em|strong|span|code|kbd|sub|sup|small|mark|font|img)[\s/>]))", anyCase);
    if (tag.contains(lineBreak))
        return " ";
    return tag.contains(styling) ? QString() : tag;
}

QString parsedText(const QString& line) {
    // After a letter, nothing can begin a list, a heading or another block.
    const QByteArray bytes = "x " + line.toUtf8();
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(
        cmark_parse_document(bytes.constData(), bytes.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(root.get()), cmark_iter_free);

    QString text;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const QString literal = QString::fromUtf8(cmark_node_get_literal(node));
        text += cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE ? inlineHtmlText(literal) : literal;
    }
    return text.mid(2);
}

bool isMarkupCharacter(QChar character) {
    return QStringView(u"*_`[<&\\").contains(character);
}

QString withReferencesDecoded(const QString& text) {
    static const QRegularExpression reference("&#?[A-Za-z0-9]{1,32};");
    QString decoded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        decoded += QStringView(text).sliced(done, match.capturedStart() - done);
        decoded += parsedText(match.captured());
        done = match.capturedEnd();
    }
    return decoded + text.mid(done);
}

} // namespace

QString plainMarkdown(const QString& line) {
    constexpr qsizetype longestParsed = 20'000; // Some runs of marks cost cmark the square of their length.
    if (line.size() > longestParsed || std::ranges::none_of(line, isMarkupCharacter))
        return line.trimmed();

    // An asterisk inside a word or a sum is no emphasis, so it passes as a character that no text has.
    static const QRegularExpression innerAsterisk(R"((?<=[\p{L}\p{N}])\*(?=[\p{L}\p{N}]))");
    constexpr QChar standIn(0xFDD0);
    return parsedText(QString(line).replace(innerAsterisk, standIn)).replace(standIn, u'*').trimmed();
}

QString plainHtml(const QString& html) {
    static const QRegularExpression blockEdge(R"(</?(?:p|br|div|li|tr|h[1-6])\b[^<>]*>)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag("</?[A-Za-z!][^<>]*>");
    QStringList lines = splitLines(QString(html).replace(blockEdge, "\n").remove(tag));
    for (QString& line : lines)
        line = withReferencesDecoded(line).simplified();
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace chancery::sheets
