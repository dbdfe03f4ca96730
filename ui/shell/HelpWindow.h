#pragma once

#include <QDialog>

class QTextBrowser;

namespace chancery::ui {

/// Shows the pages of `docs/`, which are built into the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    void showPage(const QString& page);

private:
    QTextBrowser* m_browser;
};

} // namespace chancery::ui
