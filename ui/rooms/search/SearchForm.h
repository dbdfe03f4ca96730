#pragma once

#include "core/rooms/search/Engine.h"

#include <QWidget>

class QSpinBox;

namespace chancery::ui {

class CurrentLevel;
class OpenDocument;

/// The current level's search settings, and the limits, which belong to this machine and not to the level.
class SearchForm : public QWidget {
public:
    explicit SearchForm(CurrentLevel& level);

    /// The one engine of the window, with this form's memory limit as its budget.
    rooms::Engine& engine() const;
    rooms::SearchOptions limits() const;
    void rememberIn(OpenDocument& document) const;

private:
    QSpinBox* m_seconds;
    QSpinBox* m_megabytes;
    QSpinBox* m_diskGigabytes;
};

} // namespace chancery::ui
