#pragma once

#include "core/common/Json.h"

#include <QHash>

#include <deque>
#include <functional>
#include <optional>

namespace chancery::bingo {

struct ScriptFile {
    QString name; ///< In the folder `goal_lists`; empty for the game file itself.
    QString text;
};

/// A value as it is written in a script.
struct Literal {
    enum class Kind { Scalar, Array, Object, Computed };
    struct Item {
        qsizetype begin = 0; ///< Of its key, if it has one. A hole in an array ends where it begins.
        qsizetype end = 0;
        qsizetype keyEnd = 0;
        qsizetype comma = -1;
        QString key;
        Literal* value = nullptr; ///< Null for a hole.
    };

    Kind kind = Kind::Computed;
    const ScriptFile* file = nullptr;
    qsizetype begin = 0;
    qsizetype end = 0;
    Json scalar;
    QList<Item> items;
    QHash<QString, Literal*> assigned; ///< By later statements, as in `list[3] = […]`; not resolved.
    Literal* named = nullptr;          ///< What a variable or a `require` stands for.

    QString between(qsizetype from, qsizetype to) const { return file->text.mid(from, to - from); }
    /// Where the value itself is written.
    Literal* resolved() { return named ? named : this; }
    const Literal* resolved() const { return named ? named : this; }
    /// The member or item that the running script has under this key or index, if it is written anywhere.
    Literal* child(const QString& key) const;
};

/// Finds where a game file writes its data, without running it. It follows assignments outside functions and blocks,
/// and takes all else for computed.
class ScriptTree {
public:
    /// Gives the text of a file in `goal_lists`.
    using ListLoader = std::function<std::optional<QString>(const QString& name)>;

    ScriptTree(const QString& source, ListLoader loader);
    Q_DISABLE_COPY_MOVE(ScriptTree)

    /// Null if it is never assigned.
    const Literal* bingoList() const { return m_list; }
    /// The game file, then those that it requires.
    const std::deque<ScriptFile>& files() const { return m_files; }

private:
    class Parser;

    ListLoader m_loader;
    std::deque<ScriptFile> m_files;
    std::deque<Literal> m_literals;
    const Literal* m_list = nullptr;
};

} // namespace chancery::bingo
