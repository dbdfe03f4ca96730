#pragma once

#include "app/cli/rooms/LevelInput.h"
#include "core/rooms/generate/Gallery.h"

namespace chancery::cli {

/// The gallery of `rooms generate`: `--near`, `--sort`, `--min` and `--max`.
class NearBest {
public:
    static QList<Option> options();

    explicit NearBest(const Invocation& call);

    /// How many layouts the search is to give: more than are shown, if they are sorted or filtered.
    int wanted() const;
    /// Prints the layouts, and adds them to `answer`.
    void report(const ChosenRoom& chosen, const rooms::Generated& found, Json& answer) const;

private:
    bool isArranged() const { return m_view.sortBy || !m_view.ranges.isEmpty(); }

    const Invocation& m_call;
    rooms::GalleryView m_view;
    int m_shown = 0;
};

/// One layout of a list in `generate`'s JSON.
Json layoutJson(const rooms::Candidate& candidate);

} // namespace chancery::cli
