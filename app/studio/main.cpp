#include "app/studio/Termination.h"
#include "app/studio/Tools.h"
#include "core/common/Runtime.h"
#include "core/common/Tr.h"
#include "core/common/UserFolder.h"
#include "ui/shell/Language.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Preferences.h"
#include "ui/shell/Theme.h"
#include "ui/shell/WindowDialogs.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace chancery;

namespace {

void endAtOnce(ui::MainWindow& window) {
    for (const Diagnostic& lost : window.endAtOnce())
        qWarning().noquote() << lost.toString();

    // Queued, since a question at start-up may be open before the main loop runs; that must end both.
    QMetaObject::invokeMethod(
        qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    QCoreApplication::exit();
}

} // namespace

int main(int argc, char** argv) {
    prepareRuntime();
    QApplication application(argc, argv);
    const QString dataFolder = chooseUserFolder();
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

    ui::WindowDialogs dialogs;
    ui::MainWindow window(studioTools(), dialogs, dataFolder);
    onTermination(window, [&window] { endAtOnce(window); });
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
