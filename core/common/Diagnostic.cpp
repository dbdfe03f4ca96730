#include "core/common/Diagnostic.h"

#include "core/common/Tr.h"

#include <algorithm>

namespace chancery {

QString Location::toString() const {
    QStringList details;
    QString head = file;
    if (line > 0 && !file.isEmpty())
        head += u':' + QString::number(line);
    else if (line > 0)
        details << Tr::tr("line %1").arg(line);
    if (row > 0)
        details << Tr::tr("row %1").arg(row);
    if (!part.isEmpty())
        details << part;
    if (offset >= 0)
        details << Tr::tr("byte %1").arg(offset);
    if (head.isEmpty() || details.isEmpty())
        return head + details.join(", ");
    return head + ": " + details.join(", ");
}

Diagnostic Diagnostic::error(QString id, QString cause, Location where, Anchor anchor) {
    return {Severity::Error, std::move(id), std::move(cause), std::move(where), anchor};
}

Diagnostic Diagnostic::warning(QString id, QString cause, Location where, Anchor anchor) {
    return {Severity::Warning, std::move(id), std::move(cause), std::move(where), anchor};
}

QString Diagnostic::partAndCause() const {
    return where.part.isEmpty() ? cause : where.part + ": " + cause;
}

QString Diagnostic::toString() const {
    const QString place = where.toString();
    const QString message = (isError() ? Tr::tr("error: %1") : Tr::tr("warning: %1")).arg(cause);
    return place.isEmpty() ? message : place + ": " + message;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

Diagnostic firstError(const Diagnostics& diagnostics) {
    Q_ASSERT(hasErrors(diagnostics));
    return diagnostics.value(std::ranges::find_if(diagnostics, &Diagnostic::isError) - diagnostics.begin());
}

Diagnostics errorsFirst(Diagnostics diagnostics) {
    std::stable_partition(diagnostics.begin(), diagnostics.end(),
                          [](const Diagnostic& each) { return each.isError(); });
    return diagnostics;
}

Diagnostics inFile(Diagnostics diagnostics, const QString& file) {
    for (Diagnostic& each : diagnostics) {
        if (each.where.file.isEmpty())
            each.where.file = file;
    }
    return diagnostics;
}

QString excerpt(const QString& text, qsizetype length) {
    if (text.size() <= length)
        return text;
    return text.left(text[length - 1].isHighSurrogate() ? length - 1 : length) + u'…';
}

} // namespace chancery
