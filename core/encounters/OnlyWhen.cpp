#include "core/encounters/OnlyWhen.h"

#include <QRegularExpression>

namespace chancery::encounters {
namespace {

constexpr QStringView negation = u"not ";

struct Stretch {
    qsizetype start = 0;
    qsizetype end = 0;
};

QList<Stretch> joinedParts(const QString& alternative) {
    static const QRegularExpression joint(R"( ?\+ ?| and )", QRegularExpression::CaseInsensitiveOption);
    QList<Stretch> parts{{0, alternative.size()}};
    for (const QRegularExpressionMatch& match : joint.globalMatch(alternative)) {
        parts.last().end = match.capturedStart();
        parts.append({match.capturedEnd(), alternative.size()});
    }
    return parts;
}

} // namespace

QList<ConditionTerm> OnlyWhenReader::termsOf(const QString& alternative) {
    constexpr qsizetype mostPartsOfATag = 4;
    const QList<Stretch> parts = joinedParts(alternative);
    if (parts.size() > 1 && isOwnTag(alternative))
        return {{alternative}};

    const auto termFrom = [&](qsizetype first, qsizetype count) {
        const qsizetype start = parts[first].start;
        return termOf(alternative.mid(start, parts[first + count - 1].end - start), start);
    };
    QList<ConditionTerm> terms;
    for (qsizetype at = 0, taken = 0; at < parts.size(); at += taken) {
        taken = std::min(mostPartsOfATag, parts.size() - at);
        while (taken > 1 && !isOwnTag(termFrom(at, taken).tag))
            --taken;
        terms << termFrom(at, taken);
        if (terms.last().tag.isEmpty()) // "Level 5+" joins nothing.
            return {{alternative}};
    }
    return terms;
}

QStringList OnlyWhenReader::tagsOf(const QStringList& alternatives) {
    QStringList tags;
    for (const QString& alternative : alternatives) {
        for (const ConditionTerm& term : termsOf(alternative))
            tags << term.tag;
    }
    return tags;
}

ConditionTerm OnlyWhenReader::termOf(const QString& words, qsizetype position) {
    if (!words.startsWith(negation, Qt::CaseInsensitive) || isOwnTag(words))
        return {words, false, position};
    return {words.mid(negation.size()), true, position + negation.size()};
}

bool OnlyWhenReader::isOwnTag(const QString& name) {
    if (!m_ownKeys) {
        QSet<QString> spellings;
        for (const EntryList& list : m_campaign.lists) {
            for (const Entry& entry : list.entries) {
                for (const QString& tag : entry.tags)
                    spellings << tag;
            }
        }
        m_ownKeys = declaredKeys(m_campaign);
        for (const QString& tag : std::as_const(spellings))
            *m_ownKeys << keyOf(tag);
    }
    return m_ownKeys->contains(keyOf(name));
}

} // namespace chancery::encounters
