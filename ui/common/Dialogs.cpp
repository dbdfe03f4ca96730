#include "ui/common/Dialogs.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace chancery::ui {
namespace {

QString nameFilter(const QString& name, const QStringList& extensions) {
    QStringList patterns;
    for (const QString& extension : extensions)
        patterns << "*." + extension << "*." + extension.toUpper();
    return QString("%1 (%2)").arg(name, patterns.isEmpty() ? "*" : patterns.join(' '));
}

} // namespace

std::optional<QString> Dialogs::fileToOpen(QWidget* parent, const QString& title, const QString& folder,
                                           const QList<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << nameFilter(kind.name, kind.extensions);
    filters << nameFilter(Tr::tr("All files"), {});
    const QString path = QFileDialog::getOpenFileName(parent, title, folder, filters.join(";;"), nullptr,
                                                      QFileDialog::HideNameFilterDetails);
    return path.isEmpty() ? std::nullopt : std::optional(path);
}

std::optional<Dialogs::Destination> Dialogs::destination(QWidget* parent, const QString& title,
                                                         const QString& suggestion, const QList<FormatInfo>& formats) {
    QList<FormatInfo> offered = formats;
    // A file dialog cannot switch between files and folders, so that choice comes first.
    if (formats.size() > 1 && std::ranges::any_of(formats, &FormatInfo::isFolder)) {
        QStringList names;
        for (const FormatInfo& format : formats)
            names << format.name;
        const std::optional<int> choice = ask(parent, Tr::tr("Which format should be used?"), {}, names);
        if (!choice)
            return std::nullopt;
        offered = {formats[*choice]};
    }
    if (offered.first().isFolder) {
        const QString folder = QFileDialog::getExistingDirectory(parent, title, QFileInfo(suggestion).path());
        return folder.isEmpty() ? std::nullopt : std::optional(Destination{folder, offered.first().id});
    }

    QStringList filters;
    for (const FormatInfo& format : std::as_const(offered))
        filters << QString("%1 (*.%2)").arg(format.name, format.extensions.join(" *."));
    QString filter = filters.first();
    const QString path = QFileDialog::getSaveFileName(
        parent, title, suggestion + u'.' + offered.first().extensions.first(), filters.join(";;"), &filter);
    if (path.isEmpty())
        return std::nullopt;

    // The chosen filter decides, unless the user typed another format's extension over the suggested one.
    const qsizetype chosen = std::max<qsizetype>(0, filters.indexOf(filter));
    if (offered[chosen].matchesExtension(path))
        return Destination{path, offered[chosen].id, true};
    if (chosen > 0 && offered.first().matchesExtension(path))
        return Destination{path.left(path.lastIndexOf(u'.') + 1) + offered[chosen].extensions.first(),
                           offered[chosen].id};
    for (const FormatInfo& format : std::as_const(offered)) {
        if (format.matchesExtension(path))
            return Destination{path, format.id, true};
    }
    return Destination{path + u'.' + offered[chosen].extensions.first(), offered[chosen].id};
}

std::optional<int> Dialogs::ask(QWidget* parent, const QString& question, const QString& detail,
                                const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, Tr::tr("Chancery"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + plainHtml(question) + "</b>" + (detail.isEmpty() ? QString() : plainHtml(detail)));
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::ActionRole);
    box.setDefaultButton(static_cast<QPushButton*>(buttons.value(0)));
    box.exec();
    const qsizetype index = buttons.indexOf(box.clickedButton());
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

bool Dialogs::confirmOverwrite(QWidget* parent, const OutputFiles& files, const Destination& chosen) {
    constexpr qsizetype mostListed = 12;
    QStringList existing;
    for (const OutputFile& file : files) {
        if (!(chosen.overwriteConfirmed && file.path == chosen.path) && QFileInfo::exists(file.path))
            existing << QFileInfo(file.path).fileName();
    }
    if (existing.isEmpty())
        return true;
    const QString names = existing.mid(0, mostListed).join(u'\n') + (existing.size() > mostListed ? "\n…" : "");
    const QString question = Tr::tr("Replace %n existing file(s)?", nullptr, static_cast<int>(existing.size()));
    return ask(parent, question, names, {Tr::tr("Replace")}).has_value();
}

} // namespace chancery::ui
