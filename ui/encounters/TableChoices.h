#pragma once

#include "core/encounters/tables/Tables.h"

namespace chancery::ui {

/// How the tab has been asked to make tables, as it was typed and ticked.
struct TableChoices {
    QStringList conditions;
    QString die;    ///< Empty while each location is on its own.
    QString filter; ///< Several have semicolons between them.
    bool overflows = false;
};

/// All that a job needs to make tables of a campaign.
struct TableMaker {
    encounters::Catalog catalog; ///< After the filter.
    encounters::TableLayout layout;
    QStringList conditions; ///< Those that the campaign has and that can be active together.

    static Result<TableMaker> of(const encounters::Campaign& campaign, const TableChoices& choices,
                                 encounters::Places places = encounters::Places::InLists);
    /// The same for what is read at the game table, which also gives each encounter's CR or level.
    static Result<TableMaker> forPlay(const encounters::Campaign& campaign, const TableChoices& choices,
                                      encounters::Places places = encounters::Places::InLists);

    /// Without the tags that these sets of conditions, or watches, name: each then has just its own.
    QStringList conditionsBesides(const QStringList& variants) const;
    /// One for each variant, or else one for the active conditions.
    Result<QList<encounters::TableSet>> sets(const QStringList& variants = {}) const;
};

} // namespace chancery::ui
