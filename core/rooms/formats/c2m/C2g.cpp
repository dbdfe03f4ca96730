#include "core/rooms/formats/c2m/C2g.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/c2m/C2m.h"

#include <QDir>

namespace chancery::rooms {
namespace {

struct ScriptToken {
    QString text;
    bool isString = false;
    int line = 0;

    bool isWord(QStringView word) const { return !isString && text.compare(word, Qt::CaseInsensitive) == 0; }
};

class ScriptLexer {
public:
    explicit ScriptLexer(const QByteArray& bytes)
        : m_text(decodeText(bytes).text.replace("\r\n", "\n").replace(u'\r', u'\n')) {}

    std::optional<ScriptToken> next() {
        while (m_at < m_text.size() && (m_text[m_at].isSpace() || isAtComment()))
            advanceTo(isAtComment() ? endOfLine() : m_at + 1);
        if (m_at == m_text.size())
            return std::nullopt;
        return m_text[m_at] == u'"' ? nextString() : nextWord();
    }

    /// The line of a string that the file ends in, or 0.
    int unclosedLine() const { return m_unclosedLine; }

private:
    bool isAtComment() const { return m_text[m_at] == u';' || QStringView(m_text).mid(m_at, 2) == u"//"; }

    qsizetype endOfLine() const {
        const qsizetype end = m_text.indexOf(u'\n', m_at);
        return end < 0 ? m_text.size() : end;
    }

    void advanceTo(qsizetype end) {
        for (; m_at < end; ++m_at)
            m_line += m_text[m_at] == u'\n';
    }

    std::optional<ScriptToken> nextString() {
        const qsizetype end = m_text.indexOf(u'"', m_at + 1);
        if (end < 0) {
            m_unclosedLine = m_line;
            return std::nullopt;
        }
        const ScriptToken token{m_text.sliced(m_at + 1, end - m_at - 1), true, m_line};
        advanceTo(end + 1);
        return token;
    }

    ScriptToken nextWord() {
        const qsizetype start = m_at;
        while (m_at < m_text.size() && !m_text[m_at].isSpace() && m_text[m_at] != u'"' && !isAtComment())
            ++m_at;
        return {m_text.sliced(start, m_at - start), false, m_line};
    }

    QString m_text;
    qsizetype m_at = 0;
    int m_line = 1;
    int m_unclosedLine = 0;
};

/// The parts of `path` from the script's folder; empty if it leads out of that.
std::optional<QStringList> followPath(QStringList parts, QString path) {
    path.replace(u'\\', u'/');
    if (path.startsWith(u'/') || path.mid(1, 1) == u":")
        return std::nullopt;

    for (const QString& part : path.split(u'/', Qt::SkipEmptyParts)) {
        if (part == u".." && parts.isEmpty())
            return std::nullopt;
        if (part == u"..")
            parts.removeLast();
        else if (part != u".")
            parts << part;
    }
    return parts;
}

/// Scripts are written on Windows, where case does not count.
std::optional<QString> pathAsItIs(const QStringList& parts, const MapFolder& folder) {
    QString path;
    for (const QString& part : parts) {
        if (!path.isEmpty())
            path += u'/';
        const QStringList names = folder.namesIn(path);
        const auto isAlike = [&part](const QString& name) { return name.compare(part, Qt::CaseInsensitive) == 0; };
        const auto alike = std::ranges::find_if(names, isAlike);
        if (alike == names.end())
            return std::nullopt;
        path += names.contains(part) ? part : *alike;
    }
    return path;
}

QString withoutQuotes(QString text) {
    return text.remove(u'"');
}

} // namespace

MapFolder MapFolder::onDisk(const QString& folder) {
    const QDir root(folder);
    const auto namesIn = [root](const QString& inner) {
        return QDir(root.filePath(inner)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    };
    return {namesIn, [root](const QString& path) { return readFile(root.filePath(path)); }};
}

bool looksLikeC2g(const QByteArray& head) {
    ScriptLexer lexer(head);
    const std::optional<ScriptToken> first = lexer.next();
    const std::optional<ScriptToken> second = lexer.next();
    // A sokoban collection may well begin with the word "Game".
    return first && first->isWord(u"game") && second && second->isString;
}

Result<LevelSet> readC2g(const QByteArray& bytes, const MapFolder& folder) {
    constexpr qsizetype mostMaps = 5000;
    constexpr qsizetype deepestFolder = 32;
    ScriptLexer lexer(bytes);
    QStringList current;
    QStringList paths;
    Diagnostics warnings;
    ScriptToken command;
    while (const std::optional<ScriptToken> token = lexer.next()) {
        const ScriptToken before = std::exchange(command, *token);
        const Location where{.line = token->line};
        if (token->isWord(u"chain") && warnings.isEmpty())
            warnings << Diagnostic::warning("chain", Tr::tr("the script chains to another, which is not followed"),
                                            where);
        if (!token->isString || !(before.isWord(u"map") || before.isWord(u"chdir")))
            continue;

        const QString name = excerpt(token->text, 200);
        const std::optional<QStringList> parts = followPath(current, token->text);
        if (!parts || parts->size() > deepestFolder)
            return Diagnostic::error("bad-path", Tr::tr("\"%1\" leads out of the script's folder").arg(name), where);
        if (before.isWord(u"chdir")) {
            current = *parts;
            continue;
        }

        const std::optional<QString> path = pathAsItIs(*parts, folder);
        if (!path)
            return inLevel({Diagnostic::error("cannot-read", Tr::tr("the map \"%1\" is missing").arg(name), where)},
                           paths.size());
        if ((paths << *path).size() > mostMaps)
            return Diagnostic::error("too-large", Tr::tr("a script names at most %L1 maps").arg(mostMaps), where);
    }
    if (lexer.unclosedLine() > 0)
        return Diagnostic::error("damaged", Tr::tr("this string has no closing quote"), {.line = lexer.unclosedLine()});

    Result<LevelSet> set = readC2mFiles(paths, folder);
    set.diagnostics << warnings;
    return set;
}

Result<LevelSet> readC2mFiles(const QStringList& paths, const MapFolder& folder) {
    LevelSet set;
    Diagnostics found;
    qsizetype squares = 0;
    qint64 bytesInAll = 0;
    for (const QString& path : paths) {
        const Result<QByteArray> bytes = folder.read(path);
        Result<Level> level = bytes ? readC2m(*bytes) : bytes.diagnostics;
        for (Diagnostic& each : level.diagnostics)
            each.cause = path + ": " + each.cause;
        found << inLevel(level.diagnostics, set.levels.size());
        if (!level)
            return abridged(found);

        squares += std::max(level->cells.size(), leastCountedSquares);
        bytesInAll += bytes->size();
        if (squares > mostSetSquares)
            return setTooLarge();
        if (bytesInAll > limits::fileBytes)
            return Diagnostic::error(
                "limit", Tr::tr("the maps together are larger than the limit of %1 MB").arg(limits::fileBytes >> 20));
        level->number = static_cast<int>(set.levels.size() + 1);
        set.levels << *level;
    }
    return {set, abridged(found)};
}

Result<OutputFiles> c2gFiles(const LevelSet& set, const QString& path) {
    const QFileInfo script(path);
    const QString name = withoutQuotes(script.completeBaseName());
    const int digits = std::max(2, static_cast<int>(QString::number(set.levels.size()).size()));
    QString text = "game \"" + name + "\"\r\n";
    OutputFiles maps;
    Diagnostics found;
    for (const Level& level : set.levels) {
        const QString file = name + QString("-%1.c2m").arg(maps.size() + 1, digits, 10, QChar(u'0'));
        const Result<QByteArray> bytes = writeC2m(level);
        found << inLevel(bytes.diagnostics, maps.size());
        text += "map \"" + file + "\"\r\n";
        maps << OutputFile{script.dir().filePath(file), bytes.value.value_or(QByteArray())};
    }

    const QByteArray bytes = encodeText(text, Encoding::Windows1252).value_or(text.toUtf8());
    return Result<OutputFiles>::unlessErrors(OutputFiles{{path, bytes}} + maps, abridged(found));
}

} // namespace chancery::rooms
