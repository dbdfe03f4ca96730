#pragma once

#include "core/rooms/play/GameSolver.h"
#include "ui/documents/JobRunner.h"

namespace chancery::ui {

class SearchForm;

/// Solves a game in the background, within the limits of the settings. A new search replaces the last.
class SolverJob : public JobRunner {
    Q_OBJECT

public:
    enum class Effort {
        UntilProven, ///< Or until it is stopped.
        Brief,       ///< For what the user has not asked for.
        BriefToFirst,
    };

    explicit SolverJob(const SearchForm& settings) : m_settings(settings) {}

    void start(const rooms::Game& game, const rooms::GameState& from, Effort effort);

signals:
    /// The first solution, and then each shorter one.
    void found(const rooms::Moves& moves);
    void ended(const rooms::Solution& solution);

private:
    const SearchForm& m_settings;
};

} // namespace chancery::ui
