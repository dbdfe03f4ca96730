#pragma once

#include "core/encounters/Campaign.h"

/// The alternatives of an Only When cell, such as `Night + not Rain`.
namespace chancery::encounters {

struct ConditionTerm {
    QString tag;
    bool isNegated = false;
    qsizetype position = 0; ///< Of the tag, in the alternative.
};

/// Reads alternatives for one campaign, which must outlive it. A tag that is declared, or is on an encounter or a
/// location, is never taken apart.
class OnlyWhenReader {
public:
    explicit OnlyWhenReader(const Campaign& campaign) : m_campaign(campaign) {}

    QList<ConditionTerm> termsOf(const QString& alternative);
    QStringList tagsOf(const QStringList& alternatives);

private:
    bool isOwnTag(const QString& name);
    ConditionTerm termOf(const QString& words, qsizetype position);

    const Campaign& m_campaign;
    std::optional<QSet<QString>> m_ownKeys; ///< Gathered when first needed, which for most campaigns is never.
};

} // namespace chancery::encounters
