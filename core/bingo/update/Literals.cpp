#include "core/bingo/update/Literals.h"

#include "core/common/JsonText.h"

#include <QRegularExpression>

namespace chancery::bingo {
namespace {

std::optional<QChar> firstQuoteIn(const Literal& literal) {
    if (literal.scalar.isString())
        return literal.file->text[literal.begin];
    for (const Literal::Item& item : literal.items) {
        if (const std::optional<QChar> quote = item.value ? firstQuoteIn(*item.value) : std::nullopt)
            return quote;
    }
    return std::nullopt;
}

/// The space that ends this part of the text, without the comments that may precede it.
QString spaceBefore(const Literal& literal, qsizetype position) {
    if (const std::optional<QString> lineBreak = lineBreakBefore(*literal.file, position))
        return *lineBreak;
    return literal.file->text[position - 1] == u' ' ? " " : QString();
}

QString containerLike(const Json& value, const Literal* model, const Literal& surroundings) {
    const Literal::Kind kind = value.isArray() ? Literal::Kind::Array : Literal::Kind::Object;
    const bool hasModel = model && model->kind == kind && !model->items.isEmpty();
    const Literal& near = hasModel && firstQuoteIn(*model) ? *model : surroundings;

    QStringList parts;
    for (const Json& item : value.items())
        parts << literalLike(item, hasModel ? model->items.first().value : nullptr, near);
    for (const JsonMember& member : value.members()) {
        const Literal& object = hasModel ? *model : near;
        auto like = std::ranges::find(object.items, member.key, &Literal::Item::key);
        like = like == object.items.end() ? object.items.begin() : like;
        parts << memberLike(member, object, like == object.items.end() ? nullptr : &*like);
    }

    QString inside = parts.join(", ");
    if (hasModel && !parts.isEmpty())
        inside = spaceBefore(*model, model->items.first().begin) + parts.join(u',' + spacingNear(*model, 0)) +
                 (model->items.last().comma >= 0 ? "," : "") + spaceBefore(*model, model->end - 1);
    return value.isArray() ? u'[' + inside + u']' : u'{' + inside + u'}';
}

} // namespace

QString stringLiteral(const QString& text, QChar quote) {
    static const QHash<QChar, QString> escapes{{u'\\', "\\\\"}, {u'\n', "\\n"}, {u'\r', "\\r"}, {u'\t', "\\t"}};
    QString written;
    for (const QChar c : text) {
        if (c == quote || (quote == u'`' && c == u'{' && written.endsWith(u'$')))
            written += u'\\' + QString(c);
        else if (escapes.contains(c))
            written += escapes[c];
        else if (c.category() == QChar::Other_Control || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            written += QString("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0'));
        else
            written += c;
    }
    return quote + written + quote;
}

QString literalLike(const Json& value, const Literal* model, const Literal& surroundings) {
    if (value.isArray() || value.isObject())
        return containerLike(value, model, surroundings);
    if (!value.isString())
        return QString::fromUtf8(compactJson(value));
    const std::optional<QChar> own = model ? firstQuoteIn(*model) : std::nullopt;
    return stringLiteral(value.toString(), own ? *own : firstQuoteIn(surroundings).value_or(u'"'));
}

QString keyLike(const QString& key, const Literal& object, const Literal::Item& model) {
    static const QRegularExpression word(QRegularExpression::anchoredPattern(R"([A-Za-z_$][\w$]*)"));
    const QChar first = object.file->text[model.begin];
    if (first == u'"' || first == u'\'')
        return stringLiteral(key, first);
    return key.contains(word) ? key : stringLiteral(key, firstQuoteIn(object) == QChar(u'\'') ? u'\'' : u'"');
}

QString memberLike(const JsonMember& member, const Literal& object, const Literal::Item* model) {
    if (!model || !model->value || model->keyEnd == 0)
        return stringLiteral(member.key, u'"') + ": " + literalLike(member.value, nullptr, object);
    const QString colon = object.between(model->keyEnd, model->value->begin);
    return keyLike(member.key, object, *model) + (colon.trimmed() == u":" ? colon : ": ") +
           literalLike(member.value, model->value, object);
}

std::optional<QString> lineBreakBefore(const ScriptFile& file, qsizetype position) {
    qsizetype start = position;
    while (start > 0 && (file.text[start - 1] == u' ' || file.text[start - 1] == u'\t'))
        --start;
    if (start == 0 || file.text[start - 1] != u'\n')
        return std::nullopt;
    start -= start > 1 && file.text[start - 2] == u'\r' ? 2 : 1;
    return file.text.mid(start, position - start);
}

QString spacingNear(const Literal& container, qsizetype item) {
    // The first item may share the line of the bracket, where the others do not.
    if (item == 0 && container.items.size() > 1)
        item = 1;
    const QString space = spaceBefore(container, container.items[item].begin);
    return item == 0 && space.isEmpty() ? " " : space;
}

} // namespace chancery::bingo
