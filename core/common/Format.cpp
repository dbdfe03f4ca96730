#include "core/common/Format.h"

#include <QFileInfo>

namespace chancery {

bool FormatInfo::matchesExtension(const QString& path) const {
    return extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Diagnostic lossWarning(QString cause, Location where, Anchor anchor) {
    return Diagnostic::warning("lost", std::move(cause), std::move(where), anchor);
}

bool isLoss(const Diagnostic& diagnostic) {
    return diagnostic.id == u"lost";
}

Result<OutputFiles> oneFile(const QString& path, Result<QByteArray> bytes) {
    Diagnostics diagnostics = inFile(std::move(bytes.diagnostics), path);
    if (!bytes)
        return diagnostics;
    return {OutputFiles{{path, std::move(*bytes)}}, std::move(diagnostics)};
}

} // namespace chancery
