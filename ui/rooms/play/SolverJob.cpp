#include "ui/rooms/play/SolverJob.h"

#include "ui/rooms/search/SearchForm.h"

namespace chancery::ui {

void SolverJob::start(const rooms::Game& game, const rooms::GameState& from, Effort effort) {
    constexpr std::chrono::duration<double> briefTime(10);
    rooms::GameLimits limits = m_settings.limits();
    if (effort != Effort::UntilProven)
        limits.timeLimit = std::min(briefTime, limits.timeLimit.value_or(briefTime));

    const auto solve = [this, &engine = m_settings.engine(), game, from, limits, effort](const Job& job) {
        std::stop_source stop;
        const std::stop_callback passOn(job.stopToken(), [&stop] { stop.request_stop(); });
        rooms::GameLimits options = limits;
        options.stop = stop.get_token();
        options.onSolution = [&](const rooms::Layout& layout) {
            job.post([this, moves = layout.moves] { emit found(moves); });
            if (effort == Effort::BriefToFirst)
                stop.request_stop();
        };
        return solveGame(engine, game, from, options, rooms::Haste::AnyFirst);
    };
    run(solve, [this](const rooms::Solution& solution) { emit ended(solution); });
}

} // namespace chancery::ui
