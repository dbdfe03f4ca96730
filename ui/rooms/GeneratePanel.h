#pragma once

#include "core/rooms/Finish.h"
#include "ui/documents/JobRunner.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTabBar;

namespace chancery::ui {

class CurrentLevel;
class LevelView;
class Notice;
class OpenDocument;
class PlayBar;
class SearchForm;
class Thumbnails;

/// Runs the search and the wall hints, shows the results, and applies or finishes one.
/// Its `actions()` are those of the menu.
class GeneratePanel : public QWidget {
public:
    GeneratePanel(CurrentLevel& level, LevelView& view, PlayBar& player, const SearchForm& settings);

    void rememberIn(OpenDocument& document) const;

private:
    struct Results {
        rooms::Level level;
        rooms::Room room;
        rooms::Generated found;
        std::uint64_t firstTie = 0;
        std::optional<rooms::Level> applied; ///< Applying a result does not make the others stale.
    };

    void createActions();
    void followRoom();
    void updateControls();
    bool isFresh() const;
    const std::vector<rooms::Layout>& listed() const;
    /// Null if none is chosen.
    const rooms::Layout* chosen() const;
    QString captionOf(int row) const;

    void generate(std::uint64_t firstTie = 0, std::chrono::milliseconds debounce = {});
    void showProgress(const rooms::SearchProgress& progress);
    void showResults();
    void choose(int row);
    void apply();
    void findHints();
    void finish();
    void refuse(const Diagnostics& diagnostics, const QString& pattern);

    CurrentLevel& m_level;
    LevelView& m_view;
    PlayBar& m_player;
    const SearchForm& m_settings;
    std::optional<Results> m_results;

    QLabel* m_headline;
    QLabel* m_detail;
    Notice* m_notice;
    QTabBar* m_kinds;
    Thumbnails* m_gallery;
    QComboBox* m_finishKind;
    QPushButton* m_moreTies;
    QAction* m_generate = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_live = nullptr;
    QAction* m_hints = nullptr;
    QAction* m_apply = nullptr;
    QAction* m_addAsLevel = nullptr;
    QAction* m_finish = nullptr;
    JobRunner m_searching;
    JobRunner m_hinting;
    JobRunner m_finishing;
};

} // namespace chancery::ui
