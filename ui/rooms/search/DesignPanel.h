#pragma once

#include "core/rooms/generate/Design.h"
#include "ui/documents/JobRunner.h"

#include <QWidget>

class QLabel;

namespace chancery::ui {

class CurrentLevel;
class DesignForm;
class Notice;
class OpenDocument;
class ResultGallery;
class SearchForm;
class Stage;

/// Runs the designer, shows its designs as they come, and takes one into the set. Its `actions()` are those of the
/// menu.
class DesignPanel : public QWidget {
    Q_OBJECT

public:
    DesignPanel(CurrentLevel& level, Stage& stage, const SearchForm& settings);

    void rememberIn(OpenDocument& document) const;
    void designFromNothing();

signals:
    /// It has something to show.
    void started();

private:
    void createActions();
    void updateControls();

    void improve();
    void start(const rooms::DesignRequest& request);
    void showDesigns(const rooms::Designs& found);
    void showOutcome(const Result<rooms::Designs>& outcome);
    void refuse(const Diagnostics& diagnostics);
    void watchChosen();
    void take();
    void addAsLevel();
    void addAll();

    CurrentLevel& m_level;
    Stage& m_stage;
    const SearchForm& m_settings;
    QString m_seed;
    bool m_followsBest = false; ///< Whether the canvas shows each new best design: until the user does something there.

    DesignForm* m_form;
    QLabel* m_headline;
    QLabel* m_detail;
    Notice* m_notice;
    ResultGallery* m_gallery;
    QAction* m_design = nullptr;
    QAction* m_improve = nullptr;
    QAction* m_take = nullptr;
    QAction* m_addAsLevel = nullptr;
    QAction* m_addAll = nullptr;
    JobRunner m_designing;
};

} // namespace chancery::ui
