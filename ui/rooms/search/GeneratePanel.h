#pragma once

#include "core/rooms/finish/Finish.h"
#include "core/rooms/generate/Gallery.h"
#include "core/rooms/generate/Hints.h"
#include "ui/documents/JobRunner.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace chancery::ui {

class CurrentLevel;
class FinishBar;
class LevelView;
class Notice;
class OpenDocument;
class ResultGallery;
class SearchForm;
class Stage;

/// Runs the search and the wall hints, shows the results, and applies or finishes one.
/// Its `actions()` are those of the menu.
class GeneratePanel : public QWidget {
    Q_OBJECT

public:
    GeneratePanel(CurrentLevel& level, LevelView& view, Stage& stage, const SearchForm& settings);

    void rememberIn(OpenDocument& document) const;

signals:
    /// The user gave a command whose answer is shown here.
    void started();
    void designRequested();

private:
    /// In the order of the tabs.
    enum class Kind { Hardest, NearBest, ByBlocks };

    struct Results {
        rooms::Level level;
        rooms::Room room;
        std::uint64_t firstTie = 0;
        rooms::Generated found;
        std::array<QList<rooms::Candidate>, 3> byKind;
        std::optional<Diagnostic> whyNoPushes;
        std::optional<rooms::Level> applied; ///< Applying a result does not make the others stale.

        /// Measures every layout, which is work for the background.
        Results with(const rooms::Generated& generated) const;
        const QList<rooms::Candidate>& listOf(Kind kind) const;
    };

    void createActions();
    void followRoom();
    void updateControls();
    bool isFresh() const;
    Kind shownKind() const;

    void generate(std::uint64_t firstTie = 0, std::chrono::milliseconds debounce = {});
    void followLive();
    void showProgress(const Results& soFar, const rooms::SearchProgress& progress);
    void showEstimate(const rooms::Estimate& estimate);
    void capBlocks(int most);
    void showOutcome(const Results& results);
    void showResults();
    static QString tiesText(const Results& results);
    void showMoreTies();
    void watchChosen();
    void apply();
    void addAsLevel();
    void endAnywhere();
    void explainNoPushes(const Diagnostic& reason);
    void keepTiles();
    rooms::Level chosenResult() const;
    void findHints();
    void showHints(const Result<rooms::WallHints>& hints);
    void finish();
    void leaveFinishedRoom();
    void sayStale();
    void refuse(const Diagnostics& diagnostics, const QString& pattern);

    CurrentLevel& m_level;
    LevelView& m_view;
    Stage& m_stage;
    const SearchForm& m_settings;
    std::optional<Results> m_results;

    QLabel* m_headline;
    QLabel* m_detail;
    Notice* m_notice;
    QTabBar* m_kinds;
    ResultGallery* m_gallery;
    FinishBar* m_finish;
    QPushButton* m_moreTies;
    QAction* m_generate = nullptr;
    QAction* m_live = nullptr;
    QAction* m_hints = nullptr;
    QAction* m_apply = nullptr;
    QAction* m_addAsLevel = nullptr;
    JobRunner m_searching;
    JobRunner m_hinting;
};

} // namespace chancery::ui
