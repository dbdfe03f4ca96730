#include "ui/shell/About.h"

#include "core/common/Tr.h"
#include "ui/common/Controls.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QFile>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace chancery::ui {
namespace {

/// From the manual's table, so that there is one list.
QString librariesHtml() {
    QFile page(":/docs/licences.md");
    if (!page.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("the manual is not built in");

    static const QRegularExpression row(R"(^\| \*\*(.+?)\*\* \| (.+?) \|)", QRegularExpression::MultilineOption);
    QString html;
    for (const QRegularExpressionMatch& library : row.globalMatch(QString::fromUtf8(page.readAll()))) {
        html += QString("<tr><td>%1&emsp;</td><td>%2</td></tr>")
                    .arg(library.captured(1).toHtmlEscaped(), library.captured(2).toHtmlEscaped());
    }
    return "<table>" + html + "</table>";
}

} // namespace

void showAbout(MainWindow& window) {
    const QString credits =
        Tr::tr("Chancery matches the behaviour of Root Beer Generator by Andrew Ekstedt, Bingosync by kbuzsaki and "
               "contributors (with SpeedRunsLive's generators and David Bau's seedrandom), Tag Random Tables by "
               "Nicholas Cornia, and QuestJS by ThePix. It draws on Icepool by Albert Julius Liu, chiventure and "
               "Tile World. It contains none of their code.");
    const QString licence =
        Tr::tr("© The Chancery authors, under the MIT licence. The German text is model-translated. "
               "It runs on Qt %1, and these are its libraries with their licences:");

    auto* box = new QMessageBox(&window);
    box->setObjectName("about");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About Chancery"));
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText("<h2>" + Tr::tr("Chancery %1").arg(QApplication::applicationVersion()) + "</h2>" +
                 plainHtml(Tr::tr("A studio for people who design games of chance and puzzles.")) + plainHtml(credits) +
                 plainHtml(licence.arg(qVersion())) + librariesHtml());
    box->setDefaultButton(box->addButton(QMessageBox::Close));

    QPushButton* licences = box->addButton(Tr::tr("&Licences"), QMessageBox::HelpRole);
    licences->setObjectName("licences");
    QObject::connect(licences, &QPushButton::clicked, &window, [&window] { window.showHelp("licences"); });
    box->open();
}

} // namespace chancery::ui
