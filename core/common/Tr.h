#pragma once

#include <QCoreApplication>

namespace chancery {

/// The one translation context: all visible text is written `Tr::tr("…")`.
/// A counted text names both English forms: `Tr::tr("%n goal(s)", nullptr, n)` or `"%n entr(y|ies)"`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Chancery)
};

/// Makes counted texts read as English where no translation covers them. Install it before any other translator.
void installEnglishPlurals(QCoreApplication& application);

} // namespace chancery
