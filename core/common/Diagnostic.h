#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace chancery {

/// A place in a file, as people name it. Unused fields keep their defaults.
struct Location {
    QString file;
    int line = 0;       ///< From 1.
    int row = 0;        ///< A spreadsheet's row, from 1.
    QString part;       ///< A JSON path, or words such as "level 3" or "tier 5, goal 2".
    qint64 offset = -1; ///< A byte offset, where lines mean nothing.

    /// "goals.json:14", "tags.csv: row 3" or "set.ccl: level 2, byte 811".
    QString toString() const;
    bool operator==(const Location&) const = default;
};

/// A place in the open document, to which the window can go. Each tool gives the fields their meaning.
struct Anchor {
    int section = -1; ///< A list, level or template.
    int row = -1;
    int column = -1;

    bool operator==(const Anchor&) const = default;
};

struct Diagnostic {
    enum class Severity { Error, Warning };

    Severity severity = Severity::Error;
    QString id; ///< Stable and never translated, for scripts: "too-few-goals".
    QString cause;
    Location where;
    Anchor anchor;

    static Diagnostic error(QString id, QString cause, Location where = {}, Anchor anchor = {});
    static Diagnostic warning(QString id, QString cause, Location where = {}, Anchor anchor = {});

    bool isError() const { return severity == Severity::Error; }
    /// "tier 3: cause", for a sentence about the open document.
    QString partAndCause() const;
    /// "file:line: error: cause".
    QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = QList<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);
/// There must be one, as there is in any failed `Result`.
Diagnostic firstError(const Diagnostics& diagnostics);
Diagnostics errorsFirst(Diagnostics diagnostics);

/// Names `file` in each diagnostic that has none yet.
Diagnostics inFile(Diagnostics diagnostics, const QString& file);

/// A user's text cut to a length that suits a message.
QString excerpt(const QString& text, qsizetype length = 60);

/// A value with its warnings, or the errors that prevented it.
template <class T>
struct [[nodiscard]] Result {
    std::optional<T> value;
    Diagnostics diagnostics;

    Result() = default;
    Result(T made, Diagnostics warnings = {}) : value(std::move(made)), diagnostics(std::move(warnings)) {}
    Result(Diagnostic error) : diagnostics{std::move(error)} {}
    Result(Diagnostics errors) : diagnostics(std::move(errors)) {}

    /// The value, unless one of `found` is an error.
    static Result unlessErrors(T made, Diagnostics found) {
        return hasErrors(found) ? Result(std::move(found)) : Result(std::move(made), std::move(found));
    }

    explicit operator bool() const { return value.has_value(); }
    T& operator*() { return *value; }
    const T& operator*() const { return *value; }
    T* operator->() { return &*value; }
    const T* operator->() const { return &*value; }
};

} // namespace chancery
