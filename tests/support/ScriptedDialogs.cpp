#include "tests/support/ScriptedDialogs.h"

namespace chancery::test {

QStringList ScriptedDialogs::filesToOpen(const QString& /*title*/, const QString& /*folder*/,
                                         const QList<FileKind>& /*kinds*/) {
    return std::exchange(chosenFiles, {});
}

std::optional<ui::Dialogs::Destination> ScriptedDialogs::destination(const QString& /*title*/,
                                                                     const QString& /*suggestion*/,
                                                                     const QList<FormatInfo>& formats) {
    if (destinations.isEmpty())
        return std::nullopt;

    Destination chosen = destinations.takeFirst();
    if (chosen.formatId.isEmpty()) {
        const auto named =
            std::ranges::find_if(formats, [&](const auto& each) { return each.matchesExtension(chosen.path); });
        chosen.formatId = (named == formats.end() ? formats.first() : *named).id;
    }
    return chosen;
}

std::optional<int> ScriptedDialogs::ask(const QString& question, const QString& detail,
                                        const QList<Answer>& /*choices*/) {
    questions << question + u'\n' + detail;
    if (answers.isEmpty())
        return std::nullopt;
    return answers.takeFirst();
}

} // namespace chancery::test
