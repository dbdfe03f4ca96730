#include "app/studio/Tools.h"
#include "core/common/Tr.h"
#include "ui/common/Dialogs.h"
#include "ui/shell/Language.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTimer>

using namespace chancery;

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    QApplication::setOrganizationName("chancery");
    QApplication::setApplicationName("chancery");
    QApplication::setApplicationVersion(CHANCERY_VERSION);
    QApplication::setDesktopFileName("chancery");
    QApplication::setWindowIcon(QIcon(":/icons/chancery.svg"));
    installEnglishPlurals(application);
    ui::installLanguage(application, ui::preferences::language());
    ui::applyTheme(ui::preferences::theme());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A studio for people who design games of chance and puzzles."));
    parser.addPositionalArgument("FILE", Tr::tr("A file or campaign folder to open."), "[FILE…]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    ui::Dialogs dialogs;
    const QString dataFolder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/chancery";
    ui::MainWindow window(studioTools(), dialogs, dataFolder + "/recovery");
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.offerRecovery();
        for (const QString& path : parser.positionalArguments())
            window.open(path);
    });
    return QApplication::exec();
}
