#pragma once

#include "core/rooms/play/Routes.h"
#include "core/rooms/search/Engine.h"
#include "ui/documents/JobRunner.h"
#include "ui/rooms/search/StopCommand.h"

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
    rooms::GameLimits limits() const;
    StopCommand& stop() const { return *m_stop; }
    void rememberIn(OpenDocument& document) const;

private:
    std::uint64_t memoryBytes() const;

    QSpinBox* m_seconds;
    QSpinBox* m_megabytes;
    QSpinBox* m_diskGigabytes;
    StopCommand* m_stop;
};

/// The options of a search or of the designer, with the job's stop.
template <class Options>
Options stoppedBy(const Job& job, Options options) {
    options.stop = job.stopToken();
    return options;
}

} // namespace chancery::ui
