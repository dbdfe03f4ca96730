#pragma once

#include "core/bingo/Fields.h"
#include "core/common/Diagnostic.h"

namespace chancery::bingo {

/// What the `Anchor` of a bingo diagnostic points at.
enum Section {
    GoalSection, ///< `row` is the goal's, and `column` a `Field`.
    TierSection, ///< `row` is the tier.
    SeedSection, ///< `row` is the seed.
    SettingsSection,
};

/// Names goals as an author would look for them in a file.
class Places {
public:
    explicit Places(const GoalList& list);

    /// `tier 5, goal 2 ("Cross the ford")`.
    QString goal(int row) const;
    Diagnostic atGoal(Diagnostic::Severity severity, const QString& id, const QString& cause, int row,
                      Field field) const;
    static Diagnostic atTier(Diagnostic::Severity severity, const QString& id, const QString& cause, int tier);
    /// A warning about one of the generator's settings.
    static Diagnostic atSetting(const QString& id, const QString& cause, const QString& key);

private:
    QString position(int row) const;

    GoalList m_list;
    QList<int> m_positions;
};

/// The problems with each goal named by its row, as an author would look for it in the window.
Diagnostics placedByRow(const GoalList& list, Diagnostics problems);

/// Everything that makes the list a `bad-list`, as errors with this id.
Diagnostics shapeErrors(const GoalList& list, const QString& id);

/// A name for a message: short, on one line and in quotes.
QString quoted(const QString& text);

} // namespace chancery::bingo
