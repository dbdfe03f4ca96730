#pragma once

#include "ui/documents/JobRunner.h"
#include "ui/rooms/set/PackJob.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;

namespace chancery::ui {

class CurrentLevel;
class Notice;
class RoomsDocument;
class SearchForm;

/// What is done to a whole set: it is packed, checked or solved. Its `actions()` are those of the menu.
class SetPanel : public QWidget {
    Q_OBJECT

public:
    SetPanel(RoomsDocument& document, CurrentLevel& level, const SearchForm& settings);

    /// The formats of `packRequested` have ids of their own, apart from those that write a set as it is.
    static bool isPackFormat(const QString& formatId);
    Writer packer(const rooms::LevelSet& set, const QString& formatId);

signals:
    /// The user gave a command whose answer is shown here.
    void started();
    void packRequested(const chancery::FormatInfo& format);

private:
    /// What Solve All has found for one level.
    struct Solved {
        rooms::Level level; ///< With its solution, if one was found.
        Diagnostics problems;
        bool isSolved = false;
        bool isProven = false;
    };

    QWidget* createPackForm();
    void createActions();
    void followSet();
    void followTarget();
    void pack();
    void check();
    void showProblems(const Diagnostics& problems);
    void solveAll();
    void followSolving(bool isBusy);
    void showProgress(const QString& text, int done, int total);
    void showPacked(const QString& summary);
    void takeSolutions(const QList<Solved>& results);
    static Solved solveLevel(rooms::Engine& engine, const rooms::Level& level, const rooms::GameLimits& limits);

    RoomsDocument& m_document;
    CurrentLevel& m_level;
    const SearchForm& m_settings;
    QComboBox* m_target = nullptr;
    QComboBox* m_finish = nullptr;
    QComboBox* m_order = nullptr;
    QLabel* m_summary;
    QProgressBar* m_progress;
    Notice* m_notice;
    QWidget* m_stop;
    QAction* m_pack = nullptr;
    QAction* m_check = nullptr;
    QAction* m_solveAll = nullptr;
    PackJob m_packing;
    JobRunner m_checking;
    JobRunner m_solving;
};

} // namespace chancery::ui
