#pragma once

#include "app/cli/rooms/LevelInput.h"
#include "core/rooms/finish/Finish.h"

namespace chancery::cli {

/// What `-o`, `--finish`, `--solution` and `--ruleset` ask for.
class Outputs {
public:
    explicit Outputs(const Invocation& call);

    /// Refuses now what could not be finished or written after the search. Warnings are advice.
    Diagnostics check(const ChosenRoom& chosen) const;

    /// Finishes the layout if that was asked, writes the files, and adds what it did to `answer`. `limits` are those of
    /// the whole command.
    Status write(rooms::Engine& engine, const ChosenRoom& chosen, const rooms::Layout& layout,
                 const rooms::SearchOptions& limits, Json& answer) const;
    /// Writes a set as it is.
    Status write(const ChosenLevel& chosen, rooms::LevelSet set) const;

private:
    Diagnostics objectionsOfFormat(const ChosenRoom& chosen) const;
    rooms::SearchOptions limitsOfFinish(const rooms::SearchOptions& limits) const;

    const Invocation& m_call;
    QString m_formatId;
    std::optional<rooms::Ruleset> m_ruleset;
    std::optional<rooms::FinishKind> m_finish;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
};

/// The level with its start. The command's own options are not a part of it that a format could lose.
rooms::Level resultLevel(const ChosenRoom& chosen, const rooms::Layout& layout, const QString& formatId);

/// Why the file could not be written, as far as that is known beforehand.
Diagnostics checkOutputPath(const QString& path, const QStringList& inputs);
std::optional<rooms::FinishKind> chosenFinish(const Invocation& call);

} // namespace chancery::cli
