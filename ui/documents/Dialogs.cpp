#include "ui/documents/Dialogs.h"

#include "core/common/Tr.h"

#include <QFileInfo>

namespace chancery::ui {

bool Dialogs::confirmOverwrite(const OutputFiles& files, const Destination& chosen) {
    QStringList existing;
    for (const OutputFile& file : files) {
        const bool isSettled = chosen.overwriteConfirmed && file.path == chosen.path;
        if (!isSettled && QFileInfo::exists(file.path))
            existing << QFileInfo(file.path).fileName();
    }
    if (existing.isEmpty())
        return true;

    const QString question = Tr::tr("Replace %n existing file(s)?", nullptr, static_cast<int>(existing.size()));
    return ask(question, listedLines(existing), {losingWork(Tr::tr("Replace"))}).has_value();
}

QString listedLines(const QStringList& lines) {
    constexpr qsizetype mostListed = 10;
    QStringList listed;
    for (const QString& line : lines.mid(0, mostListed))
        listed << "• " + line;
    if (lines.size() > mostListed)
        listed << "…";
    return listed.join(u'\n');
}

} // namespace chancery::ui
