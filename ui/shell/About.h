#pragma once

namespace chancery::ui {

class MainWindow;

void showAbout(MainWindow& window);

} // namespace chancery::ui
