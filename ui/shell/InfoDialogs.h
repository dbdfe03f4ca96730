#pragma once

namespace chancery::ui {

class MainWindow;

void showAbout(MainWindow& window);
/// Lists the shortcuts of the window and of the tab that is showing, read from their actions.
void showShortcuts(MainWindow& window);

} // namespace chancery::ui
