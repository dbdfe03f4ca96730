#pragma once

#include "ui/documents/DocumentType.h"

#include <QKeySequence>
#include <QPointer>

class QAction;
class QMenu;
class QToolBar;

namespace chancery::ui {

class EditCommands;
class MainWindow;

/// The commands of the main window: its menu bar and toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    QToolBar* createToolBar() const;

private:
    void buildFileMenu(QMenu& menu);
    void buildNewMenu(QMenu& menu);
    void addExamples(QMenu& menu, const DocumentType& type);
    void buildEditMenu(QMenu& menu);
    void buildViewMenu(QMenu& menu);
    void buildHelpMenu(QMenu& menu);
    void buildEncodingMenu();
    void markEncoding();
    void fillRecentMenu();
    void fillExportMenu();
    void followWindow();
    void showToolMenu();

    void closeDocument();
    void exportAgain();
    void stepThroughDocuments(int step);
    void showNextProblem();
    void chooseLanguage(const QString& code);

    MainWindow& m_window;
    EditCommands* m_editCommands;
    QMenu* m_recentMenu = nullptr;
    QMenu* m_encodingMenu = nullptr;
    QMenu* m_exportMenu = nullptr;
    QMenu* m_helpMenu = nullptr;
    QPointer<QMenu> m_toolMenu;
    QAction* m_exportAgain = nullptr;
    QList<QAction*> m_documentActions; ///< Those that need a document.
    QList<QAction*> m_toolBarActions;  ///< Null for a separator.
};

} // namespace chancery::ui
