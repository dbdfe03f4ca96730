#include "ui/documents/ToolChoice.h"

namespace chancery::ui {

QList<Claimant> claimantsOf(const QList<DocumentType>& types, const QString& path) {
    const QByteArray head = peekFile(path);
    QList<Claimant> claimants;
    for (const DocumentType& type : types) {
        const Fit claim = type.claim(path, head);
        if (claim == Fit::Certain)
            return {{&type, {claim}}};
        if (claim != Fit::No)
            claimants.append({&type, {claim}});
    }
    return claimants;
}

QList<Claimant> bestClaimants(QList<Claimant> claimants, const QString& path, const QString& currentToolId) {
    for (Claimant& claimant : claimants) {
        if (claimant.type->importing && claimant.fit.fit != Fit::Certain)
            claimant.fit = claimant.type->importing->fit(path);
    }

    const auto rank = [](const Claimant& each) { return std::pair(each.fit.fit, each.fit.isReadable); };
    const auto best = rank(*std::ranges::max_element(std::as_const(claimants), {}, rank));
    claimants.removeIf([&](const Claimant& each) { return rank(each) != best; });
    std::ranges::stable_sort(claimants, {}, [&](const Claimant& each) { return each.type->id != currentToolId; });
    return claimants.first().fit.isReadable ? claimants : claimants.first(1);
}

} // namespace chancery::ui
