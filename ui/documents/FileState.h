#pragma once

namespace chancery::ui {

/// How a document stands to its file. One that has no file is only ever clean, edited or recovered.
enum class FileState {
    Clean,
    Edited,
    Recovered,     ///< Has unsaved edits from an earlier run.
    ChangedOnDisk, ///< Another program changed the file, and there are no edits here.
    Conflicted,    ///< Changed both here and on disk.
    Deleted,
};

enum class FileEvent {
    Edit,
    UndoToSaved, ///< The history is back at what was last read or written.
    Recover,
    DiskChange,
    DiskDelete,
    DiskRevert, ///< The files are again what was last read or written.
    Sync,       ///< The document has just been read or written.
};

FileState stateAfter(FileState state, FileEvent event);

/// Whether closing the document would lose something that no file has.
bool holdsUnsavedWork(FileState state);
/// Whether saving would replace another program's changes.
bool isBehindDisk(FileState state);

} // namespace chancery::ui
