#include "ui/shell/WindowDialogs.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"

#include <QApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace chancery::ui {
namespace {

QWidget* dialogParent() {
    if (QWidget* modal = QApplication::activeModalWidget())
        return modal;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow*>(window) && window->isVisible())
            return window;
    }
    return nullptr;
}

QString nameFilter(const QString& name, const QStringList& extensions) {
    QStringList patterns;
    for (const QString& extension : extensions)
        patterns << "*." + extension << "*." + extension.toUpper();
    return QString("%1 (%2)").arg(name, patterns.isEmpty() ? "*" : patterns.join(' '));
}

/// The chosen filter decides, unless the user typed another format's extension over the suggested one.
Dialogs::Destination destinationOf(const QString& path, const QList<FormatInfo>& offered, qsizetype chosen) {
    const FormatInfo& filtered = offered[chosen];
    if (filtered.matchesExtension(path))
        return {path, filtered.id, true};
    if (offered.first().matchesExtension(path))
        return {path.left(path.lastIndexOf(u'.') + 1) + filtered.extensions.first(), filtered.id};

    for (const FormatInfo& format : offered) {
        if (format.matchesExtension(path))
            return {path, format.id, true};
    }
    return {path + u'.' + filtered.extensions.first(), filtered.id};
}

} // namespace

QStringList WindowDialogs::filesToOpen(const QString& title, const QString& folder, const QList<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << nameFilter(kind.name, kind.extensions);
    filters << nameFilter(Tr::tr("All files"), {});
    return QFileDialog::getOpenFileNames(dialogParent(), title, folder, filters.join(";;"), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

std::optional<Dialogs::Destination> WindowDialogs::destination(const QString& title, const QString& suggestion,
                                                               const QList<FormatInfo>& formats) {
    // A file dialog cannot switch between files and folders, so that choice comes first.
    QList<FormatInfo> offered = formats;
    if (formats.size() > 1 && std::ranges::any_of(formats, &FormatInfo::isFolder)) {
        QList<Answer> names;
        for (const FormatInfo& format : formats)
            names.append({format.name});
        const std::optional<int> choice = ask(Tr::tr("Which format should be used?"), {}, names);
        if (!choice)
            return std::nullopt;
        offered = {formats[*choice]};
    }

    if (offered.first().isFolder) {
        const QString folder = QFileDialog::getExistingDirectory(dialogParent(), title, QFileInfo(suggestion).path());
        if (folder.isEmpty())
            return std::nullopt;
        return Destination{folder, offered.first().id};
    }

    QStringList filters;
    for (const FormatInfo& format : std::as_const(offered))
        filters << QString("%1 (*.%2)").arg(format.name, format.extensions.join(" *."));
    QString filter = filters.first();
    const QString path = QFileDialog::getSaveFileName(
        dialogParent(), title, suggestion + u'.' + offered.first().extensions.first(), filters.join(";;"), &filter);
    if (path.isEmpty())
        return std::nullopt;
    return destinationOf(path, offered, std::max<qsizetype>(0, filters.indexOf(filter)));
}

std::optional<int> WindowDialogs::ask(const QString& question, const QString& detail, const QList<Answer>& answers) {
    QMessageBox box(QMessageBox::Question, Tr::tr("Chancery"), {}, QMessageBox::Cancel, dialogParent());
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + plainHtml(question) + "</b>" + plainHtml(detail));

    QList<QPushButton*> buttons;
    for (const Answer& answer : answers) {
        const bool losesWork = answer.effect == Answer::Effect::LosesWork;
        buttons << box.addButton(answer.text, losesWork ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
    }
    if (answers.first().effect == Answer::Effect::Harmless)
        box.setDefaultButton(buttons.first());
    else
        box.setDefaultButton(QMessageBox::Cancel);

    box.exec();
    const qsizetype index = buttons.indexOf(box.clickedButton());
    if (index < 0)
        return std::nullopt;
    return static_cast<int>(index);
}

} // namespace chancery::ui
