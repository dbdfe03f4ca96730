#include "core/dice/notation/Repairs.h"

#include "core/dice/notation/Comments.h"

#include <QRegularExpression>

namespace chancery::dice {
namespace {

/// Not the whole of Unicode's compatibility mapping, which would turn d6² into d62.
QString withoutFullWidthForms(QString text) {
    constexpr char16_t offset = u'！' - u'!';
    for (QChar& character : text) {
        if (character >= u'！' && character <= u'～')
            character = QChar(character.unicode() - offset);
    }
    return text;
}

QString withBracketsClosed(const QString& text) {
    QString mended = text.trimmed();
    const qsizetype label = mended.lastIndexOf(u'[');
    const bool isInLabel = label > mended.lastIndexOf(u']') && label > 0 && mended[label - 1] != u'[';
    if (isInLabel && !mayBePartOfRoll(mended.mid(label)))
        mended += u']';

    QString closings;
    for (const QChar character : std::as_const(mended)) {
        if (const qsizetype kind = QStringView(u"([{").indexOf(character); kind >= 0)
            closings.prepend(QStringView(u")]}")[kind]);
        else if (closings.startsWith(character))
            closings.remove(0, 1);
    }
    return isInLabel && !mended.endsWith(u']') ? text : mended + closings;
}

/// "2d6 fire + 1d6 cold".
QString withWordsAsLabels(const QString& text, Dialect dialect) {
    static const QRegularExpression words(R"((*UCP)(?<=[\d)%!])\s+((\pL{2,})(?: \pL+)*)(?=\s*(?:[-+*/),]|$)))");
    QString mended;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : words.globalMatch(text)) {
        if (mayBePartOfRoll(match.captured(1)) || isModifierName(match.captured(2), dialect))
            continue;
        mended += text.mid(copied, match.capturedStart() - copied) + u'[' + match.captured(1) + u']';
        copied = match.capturedEnd();
    }
    return mended + text.mid(copied);
}

} // namespace

QStringList repairCandidates(const QString& text, const Remark& refusal, Dialect dialect) {
    static const QList<std::pair<QRegularExpression, QString>> habits{
        {QRegularExpression(R"((?i)\s*-\s*L\b|\s+drop (?:the )?lowest\b(?!\s*\w))"), "dl1"},
        {QRegularExpression(R"((?i)\s*-\s*H\b|\s+drop (?:the )?highest\b(?!\s*\w))"), "dh1"},
        {QRegularExpression(R"((?i)\s+(k|d)(?:eep|rop) (?:the )?(?|(h)ighest|(l)owest) (\d+)\b)"), R"(\1\2\3)"},
        {QRegularExpression(R"((?<=\d)[xX](?=\s*(?:$|[<>=])))"), "!"},
        {QRegularExpression(R"((?<=[\d)])\()"), "*("},
        {QRegularExpression(R"((?<=\d)[cC](?=[<>=]))"), "cs"},
        {QRegularExpression(R"(\s*[-+*/×÷−]\s*$)"), ""},
    };
    // A habit counts only where it touches what was refused.
    QStringList candidates{withoutFullWidthForms(text)};
    for (const auto& [habit, meaning] : habits) {
        const qsizetype end = refusal.position + refusal.length;
        const QRegularExpressionMatch match = habit.match(text);
        if (match.hasMatch() && match.capturedStart() <= end && match.capturedEnd() >= refusal.position)
            candidates << QString(text).replace(habit, meaning);
    }
    candidates << withBracketsClosed(text) << withWordsAsLabels(text, dialect);

    static const QRegularExpression bareDice(R"(^[dDwW]\s*(?:$|[-+*/),]))");
    if (refusal.id == u"bad-die" && bareDice.match(text.mid(refusal.position)).hasMatch())
        candidates << QString(text).insert(refusal.position + 1, u'6');
    return candidates;
}

} // namespace chancery::dice
