#pragma once

#include "core/common/Files.h"

#include <QStringList>

#include <algorithm>
#include <functional>

namespace chancery {

/// What dialogs and the command line need to know about a file format.
struct FormatInfo {
    QString id; ///< Stable, as typed after `--to`.
    QString name;
    QStringList extensions; ///< Lower case, without the dot; the first is given to new files.
    bool isFolder = false;  ///< It is written as several files in a folder that the user chooses.

    bool matchesExtension(const QString& path) const;
};

/// How well a file suits a tool, by its contents.
enum class Fit {
    No,
    Perhaps, ///< The tool could read it, and so might another.
    Likely,  ///< It has something that only this tool's files have.
    Certain,
};

struct FileFit {
    Fit fit = Fit::Perhaps;
    bool isReadable = true; ///< Perhaps only once the user has said what its columns hold.
    bool isUnsure = false;  ///< The user should see the roles of its columns first.
};

/// One row of a tool's format table, which feeds Open, Save, Export and the command line. Any function may be unset.
template <class Value>
struct Format {
    FormatInfo info;
    /// Whether a file that begins with these bytes is of this format.
    std::function<bool(const QByteArray& head)> sniff;
    std::function<Result<Value>(const QByteArray& bytes, const QString& file)> read;
    /// Makes the files for `path` without touching the disk. Whatever the format cannot hold is an error, or a
    /// warning made by `lossWarning` where the rest is still of use.
    std::function<Result<OutputFiles>(const Value& value, const QString& path)> write;
};

template <class Value>
using FormatTable = QList<Format<Value>>;

/// Says that a written file lacks part of the document. Save asks for another file on seeing one.
Diagnostic lossWarning(QString cause, Location where = {}, Anchor anchor = {});
bool isLoss(const Diagnostic& diagnostic);

/// The result of a writer that makes one file.
Result<OutputFiles> oneFile(const QString& path, Result<QByteArray> bytes);

/// A format that is only written, as one file.
template <class Value>
Format<Value> fileFormat(const FormatInfo& info, std::function<Result<QByteArray>(const Value&)> bytesOf) {
    return {.info = info,
            .write = [bytesOf](const Value& value, const QString& path) { return oneFile(path, bytesOf(value)); }};
}

template <class Value>
const Format<Value>* formatById(const FormatTable<Value>& table, const QString& id) {
    const auto found = std::find_if(table.begin(), table.end(), [&](const auto& each) { return each.info.id == id; });
    return found == table.end() ? nullptr : &*found;
}

/// The format that reads this file: content decides, then the extension.
template <class Value>
const Format<Value>* formatToRead(const FormatTable<Value>& table, const QString& path, const QByteArray& head) {
    const Format<Value>* byExtension = nullptr;
    for (const Format<Value>& format : table) {
        if (format.read && format.sniff && format.sniff(head))
            return &format;
        if (format.read && !byExtension && format.info.matchesExtension(path))
            byExtension = &format;
    }
    return byExtension;
}

template <class Value>
QList<FormatInfo> readableFormats(const FormatTable<Value>& table) {
    QList<FormatInfo> infos;
    for (const Format<Value>& format : table) {
        if (format.read)
            infos << format.info;
    }
    return infos;
}

template <class Value>
QStringList readableExtensions(const FormatTable<Value>& table) {
    QStringList extensions;
    for (const FormatInfo& info : readableFormats(table))
        extensions << info.extensions;
    extensions.removeDuplicates();
    return extensions;
}

template <class Value>
QList<FormatInfo> writableFormats(const FormatTable<Value>& table) {
    QList<FormatInfo> infos;
    for (const Format<Value>& format : table) {
        if (format.write)
            infos << format.info;
    }
    return infos;
}

} // namespace chancery
