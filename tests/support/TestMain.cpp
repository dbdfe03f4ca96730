#include "tests/support/Test.h"

#include "core/common/Runtime.h"
#include "core/common/Tr.h"
#include "core/common/UserFolder.h"

#include <QApplication>
#include <QFont>
#include <QMetaMethod>

#include <cstdio>

namespace chancery::test {
namespace {

QList<QObject* (*)()>& registeredTests() {
    static QList<QObject* (*)()> tests;
    return tests;
}

QString classNameOf(const QObject& test) {
    return QString(test.metaObject()->className()).section("::", -1);
}

bool isTestFunction(const QMetaMethod& method) {
    static const QByteArrayList fixtures{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    const bool isPrivateSlot = method.methodType() == QMetaMethod::Slot && method.access() == QMetaMethod::Private;
    return isPrivateSlot && !fixtures.contains(method.name()) && !method.name().endsWith("_data");
}

/// Prints CLASS.FUNCTION for every test, one to a line.
void listTests() {
    for (const auto create : std::as_const(registeredTests())) {
        const std::unique_ptr<QObject> test(create());
        const QMetaObject& type = *test->metaObject();
        for (int i = type.methodOffset(); i < type.methodCount(); ++i) {
            if (isTestFunction(type.method(i)))
                std::printf("%s.%s\n", qPrintable(classNameOf(*test)), type.method(i).name().constData());
        }
    }
}

} // namespace

bool registerTest(QObject* (*create)()) {
    registeredTests() << create;
    return true;
}

} // namespace chancery::test

int main(int argc, char** argv) {
    chancery::prepareRuntime();
    // No test may touch the user's own settings or screen.
    const QTemporaryDir home;
    for (const char* variable : {"CHANCERY_HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // The debugger that makes it can hang.
    QApplication application(argc, argv);
    // Without fontconfig, the offscreen platform would take whichever font comes first in its folder.
    QFont::insertSubstitutions(QApplication::font().family(), {"DejaVu Sans", "Segoe UI"});
    chancery::chooseUserFolder();
    chancery::installEnglishPlurals(application);

    QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == u"--list") {
        chancery::test::listTests();
        return 0;
    }

    const QString wanted = arguments.value(1).startsWith("Test") ? arguments.takeAt(1) : QString();
    int classes = 0;
    int failures = 0;
    for (const auto create : std::as_const(chancery::test::registeredTests())) {
        const std::unique_ptr<QObject> test(create());
        if (wanted.isEmpty() || chancery::test::classNameOf(*test) == wanted) {
            ++classes;
            failures += QTest::qExec(test.get(), arguments);
        }
    }
    return classes > 0 && failures == 0 ? 0 : 1;
}
