#include "app/studio/Tools.h"
#include "tests/support/Studio.h"
#include "ui/common/grid/TableView.h"
#include "ui/shell/Language.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTranslator>

namespace chancery::test {
namespace {

struct KeyClaim {
    QKeySequence keys;
    const QWidget* scope; ///< The keys work while the focus is in it.
    QString owner;
};

/// A menu offers its commands while it hangs from the menu bar, open or not.
bool offersItsActions(const QObject* user) {
    if (const auto* menu = qobject_cast<const QMenu*>(user))
        return menu->menuAction()->isVisible() &&
               std::ranges::any_of(menu->menuAction()->associatedObjects(), offersItsActions);
    const auto* widget = qobject_cast<const QWidget*>(user);
    return widget && widget->isVisible();
}

QList<KeyClaim> visibleClaims(QWidget& window) {
    QList<KeyClaim> claims;
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QObject* user : action->associatedObjects()) {
            const auto* widget = qobject_cast<const QWidget*>(user);
            const bool isScoped = action->shortcutContext() != Qt::WindowShortcut;
            if (!action->isVisible() || !offersItsActions(user) || (isScoped && user->inherits("QMenu")))
                continue;
            for (const QKeySequence& keys : action->shortcuts())
                claims.append({keys, isScoped ? widget : &window, action->objectName() + u' ' + action->text()});
            if (widget->inherits("QMenuBar"))
                claims.append({QKeySequence::mnemonic(action->text()), &window, action->text()});
        }
    }
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible() && label->buddy())
            claims.append({QKeySequence::mnemonic(label->text()), &window, label->text()});
    }
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible())
            claims.append({button->shortcut(), &window, button->text()});
    }
    claims.removeIf([](const KeyClaim& claim) { return claim.keys.isEmpty(); });
    return claims;
}

/// Qt runs neither of two commands that share their keys.
QStringList ambiguousKeys(QWidget& window) {
    const QList<KeyClaim> claims = visibleClaims(window);
    QStringList faults;
    for (const KeyClaim& outer : claims) {
        for (const KeyClaim& inner : claims) {
            if (outer.keys == inner.keys && outer.owner != inner.owner && outer.scope->isAncestorOf(inner.scope))
                faults << outer.keys.toString() + " is both " + qMin(outer.owner, inner.owner) + " and " +
                              qMax(outer.owner, inner.owner);
        }
    }
    return faults;
}

QStringList focusFaults(const Studio& studio) {
    QSet<QWidget*> reached;
    while (!reached.contains(QApplication::focusWidget())) {
        reached << QApplication::focusWidget();
        studio.press(qobject_cast<ui::TableView*>(QApplication::focusWidget()) ? "Ctrl+Tab" : "Tab");
    }
    QStringList faults;
    for (QWidget* widget : studio.tab().findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus) ||
            widget->focusProxy())
            continue;
        const QString name = QString(widget->metaObject()->className()) + u' ' + widget->objectName();
        if (!reached.contains(widget) && !widget->inherits("QToolButton"))
            faults << name + " cannot be reached by Tab";
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << name + " has no accessible name";
    }
    return faults;
}

/// Half of a small laptop's screen.
QStringList narrowWindowFaults(const Studio& studio, const QString& language) {
    constexpr int narrowWidth = 683;
    QStringList faults;
    for (qsizetype index = 0; index < studio.window->tabs().size(); ++index) {
        studio.showTool(index);
        studio.window->resize(narrowWidth, 700);
        studio.screenshot("narrow-" + studio.tab().tool().id + u'-' + language);
        if (const int width = studio.tab().minimumSizeHint().width(); width > narrowWidth)
            faults << QString("%1 needs %2 pixels").arg(studio.tab().tool().id).arg(width);
    }
    if (studio.window->width() > narrowWidth)
        faults << QString("the window needs %1 pixels").arg(studio.window->width());
    return faults;
}

} // namespace

class TestKeyboard : public QObject {
    Q_OBJECT

private slots:
    void typingGoesToTheTabThatIsShown() {
        const Studio studio(studioTools());
        QCOMPARE(QApplication::focusWidget()->objectName(), "levelCanvas");
        auto* bar = studio.find<QTabWidget>("tools")->tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(3).center());
        QCOMPARE(QApplication::focusWidget()->objectName(), "expression");
        bar->setFocus();
        studio.press("Left");
        QVERIFY(bar->hasFocus());
        studio.showTool(1);
        QCOMPARE(QApplication::focusWidget()->objectName(), "goalTable");
    }

    void theCommandListGoesToAPage() {
        const Studio studio(studioTools());
        studio.press("Ctrl+K");
        studio.type("go to settings");
        studio.press("Return");
        const auto* pages = studio.find<QTabWidget>("roomPages");
        QTRY_COMPARE(pages->tabText(pages->currentIndex()), "Settings");
        QVERIFY(pages->currentWidget()->isAncestorOf(QApplication::focusWidget()));

        studio.showTool(2);
        studio.press("Ctrl+K");
        studio.type("go to locations");
        studio.press("Return");
        QTRY_COMPARE(QApplication::focusWidget()->objectName(), "locationsTable");
    }

    void everyPageFitsAndWorksByKeyboard_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("German") << "de"
                                << "&Datei";
        QTest::newRow("English") << "en"
                                 << "&File";
    }

    void everyPageFitsAndWorksByKeyboard() {
        QFETCH(QString, language);
        QFETCH(QString, fileMenu);
        const qsizetype usualTranslators = qApp->findChildren<QTranslator*>().size();
        const auto forgetLanguage = qScopeGuard([usualTranslators] {
            qDeleteAll(qApp->findChildren<QTranslator*>().mid(usualTranslators));
            QLocale::setDefault(QLocale::system());
        });
        ui::installLanguage(*qApp, language);
        const Studio studio(studioTools());
        QCOMPARE(studio.window->menuBar()->actions().first()->text(), fileMenu);

        QStringList faults;
        const auto inspect = [&](const QString& page) {
            const QString id = studio.tab().tool().id;
            if (qEnvironmentVariableIsSet("CHANCERY_SCREENSHOTS"))
                QTest::qWait(1500);
            studio.screenshot("studio-" + id + page + u'-' + language);
            for (const QString& fault : focusFaults(studio) + ambiguousKeys(*studio.window))
                faults << id + ": " + fault;
            if (studio.window->size() != QSize(1366, 768))
                faults << id + page + " enlarges the window";
        };
        for (qsizetype index = 0; index < studio.window->tabs().size(); ++index) {
            studio.showTool(index);
            if (!(QApplication::focusWidget()->focusPolicy() & Qt::TabFocus))
                faults << studio.tab().tool().id + " opens with the focus on nothing that takes keys";
            inspect({});
            for (QTabWidget* pages : studio.tab().findChildren<QTabWidget*>()) {
                for (int page = 1; page < pages->count(); ++page) {
                    pages->setCurrentIndex(page);
                    inspect(u'-' + pages->objectName() + QString::number(page));
                }
                pages->setCurrentIndex(0);
            }
        }
        faults << narrowWindowFaults(studio, language);
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }
};

CHANCERY_TEST(TestKeyboard)

} // namespace chancery::test

#include "TestKeyboard.moc"
