#include "core/bingo/update/TextEdits.h"

#include "core/bingo/update/Literals.h"

#include <QRegularExpression>

namespace chancery::bingo {
namespace {

bool isBlankAt(const QString& text, qsizetype at) {
    return at >= 0 && at < text.size() && (text[at] == u' ' || text[at] == u'\t');
}

/// The end of the line, if only spaces and comments lie before it.
std::optional<qsizetype> quietLineEnd(const QString& text, qsizetype from) {
    static const QRegularExpression rest(R"(\G(?:[ \t]|/\*[^\r\n]*?\*/)*+(?://[^\r\n]*+)?(?=[\r\n]))");
    const qsizetype lineEnd = text.indexOf(u'\n', from);
    const QRegularExpressionMatch match = rest.match(text.mid(from, lineEnd + 1 - from));
    return lineEnd >= 0 && match.hasMatch() ? std::optional(from + match.capturedEnd()) : std::nullopt;
}

void removeLineIfBlank(QString& text, qsizetype position) {
    qsizetype start = position;
    while (isBlankAt(text, start - 1))
        --start;
    qsizetype end = position;
    while (isBlankAt(text, end) || text.mid(end, 1) == u"\r")
        ++end;
    if (start > 0 && text[start - 1] == u'\n' && text.mid(end, 1) == u"\n")
        text.remove(start, end + 1 - start);
}

} // namespace

void TextEdits::replace(const ScriptFile& file, qsizetype begin, qsizetype end, const QString& text) {
    m_edits.append({&file, begin, end, text});
}

void TextEdits::changeItems(const Literal& container, const QSet<qsizetype>& removed, const Insertions& insertions) {
    if (removed.isEmpty() && insertions.isEmpty())
        return;

    const QList<Literal::Item>& items = container.items;
    const bool endsWithComma = !items.isEmpty() && items.last().comma >= 0;
    qsizetype lastKept = items.size() - 1;
    while (removed.contains(lastKept))
        --lastKept;

    if (insertions.contains(-1))
        insertFirst(container, insertions[-1], lastKept >= 0 || endsWithComma);
    for (qsizetype index = 0; index < items.size(); ++index) {
        const Literal::Item& item = items[index];
        if (removed.contains(index)) {
            removeItem(container, index, index > lastKept && lastKept >= 0);
            continue;
        }
        const bool isFollowed = index < lastKept || endsWithComma;
        const bool needsComma = isFollowed || insertions.contains(index) || !item.value;
        if (needsComma && item.comma < 0)
            replace(*container.file, item.end, item.end, ",");
        else if (!needsComma && item.comma >= 0)
            replace(*container.file, item.comma, item.comma + 1, {});
        if (insertions.contains(index))
            insertAfter(container, index, insertions[index], isFollowed);
    }
}

/// Within a line, the space on one side goes too.
void TextEdits::removeItem(const Literal& container, qsizetype index, bool endsContainer) {
    const ScriptFile& file = *container.file;
    const Literal::Item& item = container.items[index];
    const qsizetype afterComma = item.comma < 0 ? item.end : item.comma + 1;
    const bool endsLine = quietLineEnd(file.text, afterComma).has_value();
    const bool takesSpaceBefore = (endsContainer || endsLine) && !lineBreakBefore(file, item.begin);

    qsizetype begin = item.begin;
    while (takesSpaceBefore && isBlankAt(file.text, begin - 1))
        --begin;
    qsizetype end = afterComma;
    while (!takesSpaceBefore && item.comma >= 0 && isBlankAt(file.text, end))
        ++end;

    // A comment may stand between the item and its comma.
    if (item.comma >= 0 && container.between(item.end, item.comma).contains(u'/')) {
        replace(file, begin, item.end, {});
        begin = item.comma;
    }
    replace(file, begin, end, {});
}

void TextEdits::insertFirst(const Literal& container, const QStringList& texts, bool needsLastComma) {
    if (container.items.isEmpty()) {
        const std::optional<QString> closing = lineBreakBefore(*container.file, container.end - 1);
        const qsizetype at = container.end - 1 - closing.value_or(QString()).size();
        const QString lineBreak = closing ? *closing + (closing->contains(u'\t') ? "\t" : "    ") : QString();
        replace(*container.file, at, at, lineBreak + texts.join(u',' + (closing ? lineBreak : " ")));
        return;
    }

    const qsizetype first = container.items.first().begin;
    const std::optional<QString> lineBreak = lineBreakBefore(*container.file, first);
    const QString spacing = lineBreak.value_or(spacingNear(container, 0));
    const QString text = texts.join(u',' + spacing) + (needsLastComma ? "," : "");
    if (lineBreak)
        replace(*container.file, first - lineBreak->size(), first - lineBreak->size(), spacing + text);
    else
        replace(*container.file, first, first, needsLastComma ? text + spacing : text);
}

/// A comment at the end of a line stays with the item that it speaks of.
void TextEdits::insertAfter(const Literal& container, qsizetype index, const QStringList& texts, bool needsLastComma) {
    const Literal::Item& item = container.items[index];
    const QString spacing = spacingNear(container, index);
    qsizetype at = item.comma < 0 ? item.end : item.comma + 1;
    if (spacing.contains(u'\n'))
        at = quietLineEnd(container.file->text, at).value_or(at);
    replace(*container.file, at, at, spacing + texts.join(u',' + spacing) + (needsLastComma ? "," : ""));
}

QString TextEdits::applied(const ScriptFile& file, qsizetype begin, qsizetype end) const {
    QList<Edit> edits = m_edits;
    edits.removeIf([&file](const Edit& edit) { return edit.file != &file; });
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.end); });

    QString text;
    QList<qsizetype> removals;
    qsizetype copied = begin;
    for (const Edit& edit : std::as_const(edits)) {
        text += file.text.mid(copied, std::max<qsizetype>(0, edit.begin - copied)) + edit.text;
        copied = std::max(copied, edit.end);
        if (edit.text.isEmpty())
            removals << text.size();
    }
    text += file.text.mid(copied, end - copied);

    qsizetype lastLine = -1;
    for (qsizetype at = removals.size() - 1; at >= 0; --at) {
        const qsizetype position = removals.at(at);
        if (position == 0 || (lastLine >= 0 && position > lastLine)) // That line has been looked at.
            continue;
        lastLine = std::max<qsizetype>(0, text.lastIndexOf(u'\n', position - 1));
        removeLineIfBlank(text, position);
    }
    return text;
}

} // namespace chancery::bingo
