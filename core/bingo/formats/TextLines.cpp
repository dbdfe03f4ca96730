#include "core/bingo/formats/TextLines.h"

#include "core/sheets/codecs/Markup.h"

#include <QRegularExpression>

namespace chancery::bingo {
namespace {

using LineKind = ListLine::Kind;

bool hasWords(const QString& text) {
    static const QRegularExpression sign(
        R"([\p{L}\p{N}\x{2600}-\x{27BF}\x{2B50}\x{2B55}\x{231A}-\x{23FA}\x{1F000}-\x{1FAFF}])");
    return text.contains(sign);
}

bool isOnlyTags(const QString& text) {
    static const QRegularExpression tags(R"(^(?:</?[A-Za-z][^<>]*+>\s*+)++$)");
    return text.startsWith(u'<') && text.contains(tags);
}

/// The rest of a line that begins with a bullet, a number or a check box.
std::optional<QString> afterMarker(const QString& text) {
    static const QRegularExpression marker(R"(^(?:(?:[-*+•–]|\d+[.)])(?:\s+\[[ xX]\])?|\[[ xX]\])(?:\s+|$))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = marker.match(text);
    return match.hasMatch() ? std::optional(text.mid(match.capturedEnd())) : std::nullopt;
}

bool isWhollyBold(const QString& text) {
    return text.size() > 4 && text.startsWith(u"**") && text.indexOf(u"**", 2) == text.size() - 2;
}

QString headingText(const QString& text) {
    const QString plain = sheets::plainMarkdown(text);
    return plain.endsWith(u':') ? plain.chopped(1).trimmed() : plain;
}

std::optional<QString> summaryText(const QString& text) {
    static const QRegularExpression summary(R"(^(?:<details[^<>]*>\s*)?<summary[^<>]*>(.*?)</summary>)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = summary.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return sheets::plainMarkdown(sheets::plainHtml(match.captured(1)).simplified());
}

/// `**text** | more`.
std::optional<ListLine> describedItem(const QString& written, const QString& text) {
    const qsizetype end = text.startsWith(u"**") ? text.indexOf(u"**", 2) : -1;
    const QString rest = text.mid(end + 2).trimmed();
    if (end < 0 || !rest.startsWith(u'|'))
        return std::nullopt;
    return ListLine{LineKind::Item, written, text.left(end + 2), sheets::plainMarkdown(rest.mid(1))};
}

ListLine textLine(const QString& text, bool isUnderlined, TextStyle style) {
    if (text.isEmpty())
        return {};
    if (text.startsWith(u"//"))
        return {LineKind::Comment, text};
    if (!hasWords(text) || isOnlyTags(text))
        return {LineKind::Layout, text};
    if (const std::optional<sheets::NoteHeading> heading = sheets::hashHeading(text))
        return {LineKind::Heading,
                text,
                heading->text.endsWith(u':') ? heading->text.chopped(1) : heading->text,
                {},
                heading->level == 1};

    const std::optional<QString> item = afterMarker(text);
    if (style == TextStyle::Markdown) {
        if (const std::optional<QString> summary = summaryText(text))
            return {LineKind::Summary, text, *summary};
        if (const std::optional<ListLine> described = describedItem(text, item.value_or(text)))
            return *described;
    }
    if (text.endsWith(u':') || (!item && (isWhollyBold(text) || isUnderlined)))
        return {LineKind::Heading, text, headingText(item.value_or(text))};
    return item ? ListLine{LineKind::Item, text, *item} : ListLine{LineKind::Bare, text};
}

} // namespace

QList<ListLine> listLines(const QList<sheets::NoteLine>& lines, TextStyle style) {
    using NoteKind = sheets::NoteLine::Kind;
    QList<ListLine> sorted;
    sorted.reserve(lines.size());
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const sheets::NoteLine& line = lines[at];
        const QString next = lines.value(at + 1).text;
        if (line.kind == NoteKind::Text)
            sorted << textLine(line.text, next.size() >= 3 && next.count(u'=') == next.size(), style);
        else if (line.kind == NoteKind::Comment || !line.text.isEmpty())
            sorted.append({LineKind::Comment, line.text});
        else
            sorted.append({LineKind::Layout});
    }
    return sorted;
}

} // namespace chancery::bingo
