#include "ui/documents/FileState.h"

namespace chancery::ui {

FileState stateAfter(FileState state, FileEvent event) {
    using enum FileState;
    // clang-format off
    constexpr FileState transitions[][7] = {
        //                   Edit        UndoToSaved    Recover     DiskChange     DiskDelete DiskRevert Sync
        /* Clean         */ {Edited,     Clean,         Recovered,  ChangedOnDisk, Deleted,   Clean,     Clean},
        /* Edited        */ {Edited,     Clean,         Recovered,  Conflicted,    Deleted,   Edited,    Clean},
        /* Recovered     */ {Recovered,  Clean,         Recovered,  Conflicted,    Deleted,   Recovered, Clean},
        /* ChangedOnDisk */ {Conflicted, ChangedOnDisk, Conflicted, ChangedOnDisk, Deleted,   Clean,     Clean},
        /* Conflicted    */ {Conflicted, ChangedOnDisk, Conflicted, Conflicted,    Deleted,   Edited,    Clean},
        /* Deleted       */ {Deleted,    Deleted,       Deleted,    Conflicted,    Deleted,   Edited,    Clean},
    };
    // clang-format on
    return transitions[static_cast<int>(state)][static_cast<int>(event)];
}

bool holdsUnsavedWork(FileState state) {
    return state != FileState::Clean && state != FileState::ChangedOnDisk;
}

bool isBehindDisk(FileState state) {
    return state == FileState::ChangedOnDisk || state == FileState::Conflicted;
}

} // namespace chancery::ui
