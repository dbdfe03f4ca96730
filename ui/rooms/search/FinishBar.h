#pragma once

#include "core/rooms/finish/Finish.h"
#include "ui/documents/JobRunner.h"

#include <QWidget>

class QComboBox;

namespace chancery::ui {

class CurrentLevel;
class Notice;
class OpenDocument;
class SearchForm;

/// "Finish With" and its kind: adds a playable level after the current one, and says in `notice` how that went.
class FinishBar : public QWidget {
    Q_OBJECT

public:
    FinishBar(CurrentLevel& level, const SearchForm& settings, Notice& notice);

    QAction* action() const { return m_action; }
    void rememberIn(OpenDocument& document) const;
    /// `pushes`, the length that was generated, is only compared.
    void finish(rooms::Level start, std::optional<int> pushes);

signals:
    void levelAdded();

private:
    struct Outcome {
        Result<rooms::Finished> finished;
        QString verdict; ///< Tile World's.
    };

    void followRoom();
    void updateControls();
    void showOutcome(const Outcome& outcome);

    CurrentLevel& m_level;
    const SearchForm& m_settings;
    Notice& m_notice;
    QAction* m_action;
    QComboBox* m_kind;
    JobRunner m_finishing;
};

} // namespace chancery::ui
