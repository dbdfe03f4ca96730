#include "core/dice/Repairs.h"

#include <QRegularExpression>

namespace chancery::dice {

QStringList repairCandidates(const QString& text, const Remark& refusal) {
    static const QList<std::pair<QRegularExpression, QString>> habits{
        {QRegularExpression(R"(\{([^{}]*)\}(?:kh|k|h)1?(?!\d|l))"), R"(max(\1))"},
        {QRegularExpression(R"(\{([^{}]*)\}(?:kl|l)1?(?!\d))"), R"(min(\1))"},
        {QRegularExpression(R"(\s*-\s*[Ll]\b)"), "dl1"},
        {QRegularExpression(R"(\s*-\s*[Hh]\b)"), "dh1"},
        {QRegularExpression(R"((?<=\d)[xX](?=\s*(?:$|[-+<>=])))"), "!"},
        {QRegularExpression(R"((?<=[\d)])\s*\()"), "*("},
        {QRegularExpression(R"(\s*\[[^\]]*\])"), ""},
        {QRegularExpression(R"((?<=[\d)!])\s+(?:#|[[:alpha:]]{2}).*$)"), ""},
        {QRegularExpression(R"((?<=\d)[cC](?=[<>=]))"), "cs"},
        {QRegularExpression(R"(r1(r\d))"), R"(\1)"},
    };
    QStringList candidates{text.normalized(QString::NormalizationForm_KC)};
    for (const auto& [habit, meaning] : habits)
        candidates << QString(text).replace(habit, meaning);
    candidates << text + QString(std::max<qsizetype>(0, text.count(u'(') - text.count(u')')), u')');
    if (refusal.id == u"bad-die")
        candidates << QString(text).insert(refusal.position + refusal.length, u'6');
    else if (refusal.id == u"syntax" || refusal.id == u"duplicate-modifier")
        candidates << (QStringView(u"<>=").contains(text[refusal.position])
                           ? text.left(refusal.position)
                           : QString(text).remove(refusal.position, refusal.length));
    if (text.contains(u'.')) // Cutting out a decimal point would make quite another number.
        candidates.removeIf([](const QString& candidate) { return !candidate.contains(u'.'); });
    return candidates;
}

} // namespace chancery::dice
