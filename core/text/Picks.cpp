#include "core/text/Picks.h"

#include "core/text/Directives.h"

namespace chancery::text {

Result<QStringList> expandedPicks(QStringList items, const random::Random& random) {
    QString seed = "picks";
    for (const quint32 part : random.state())
        seed += u' ' + QString::number(part);

    random::Random draws(seed);
    Diagnostics warnings;
    for (QString& item : items) {
        const Result<QString> expanded = expand(Template::parse(item, Syntax::Lenient), draws);
        if (expanded)
            item = *expanded;
        else if (warnings.isEmpty())
            warnings << Diagnostic::warning("bad-directive", expanded.diagnostics.first().cause,
                                            {.part = excerpt(item)});
    }
    return {items, warnings};
}

} // namespace chancery::text
