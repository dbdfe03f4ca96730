#include "ui/encounters/FoldedWarnings.h"

#include "core/common/Tr.h"

#include <QHash>
#include <QSet>

namespace chancery::ui {

Diagnostics foldedWarnings(const Diagnostics& problems) {
    constexpr int mostListed = 10;
    using Kind = std::pair<QString, int>;
    const auto kindOf = [](const Diagnostic& problem) { return Kind(problem.id, problem.anchor.section); };

    QHash<Kind, int> counts;
    for (const Diagnostic& problem : problems)
        counts[kindOf(problem)] += problem.isError() ? 0 : 1;

    Diagnostics folded;
    QSet<Kind> listed;
    for (const Diagnostic& problem : problems) {
        const Kind kind = kindOf(problem);
        const int count = counts.value(kind);
        if (problem.isError() || count <= mostListed) {
            folded << problem;
        } else if (!listed.contains(kind)) {
            listed << kind;
            folded.emplace_back(problem).cause =
                Tr::tr("%1 (and %2 more like it)").arg(problem.cause, QString::number(count - 1));
        }
    }
    return folded;
}

} // namespace chancery::ui
