#include "core/rooms/formats/c2m/C2m.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Bytes.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/c2m/C2mGates.h"
#include "core/rooms/formats/c2m/C2mMap.h"
#include "core/rooms/formats/c2m/C2mReplay.h"

#include <algorithm>

namespace chancery::rooms {
namespace {

struct Chunk {
    QByteArray tag;
    QByteArray bytes;
    qsizetype offset = 0;
};

struct Chunks {
    QList<Chunk> list;
    QByteArray tail;

    /// The last with one of these tags.
    Chunk* find(const QByteArrayList& tags) {
        const auto found =
            std::find_if(list.rbegin(), list.rend(), [&tags](const Chunk& each) { return tags.contains(each.tag); });
        return found == list.rend() ? nullptr : &*found;
    }
    QByteArray bytesOf(const QByteArray& tag) { return find({tag}) ? find({tag})->bytes : QByteArray(); }
    Chunk* map() { return find({"PACK", "MAP "}); }

    /// A new chunk goes before the options and the map.
    void put(const QByteArray& tag, const QByteArray& bytes) {
        if (Chunk* chunk = find({tag})) {
            chunk->bytes = bytes;
            return;
        }
        const QByteArrayList later{"OPTN", "PACK", "MAP ", "END "};
        list.insert(
            std::find_if(list.cbegin(), list.cend(), [&later](const Chunk& each) { return later.contains(each.tag); }),
            {tag, bytes});
    }
};

Result<Chunks> splitChunks(const QByteArray& bytes) {
    constexpr qsizetype mostChunks = 1000;
    ByteReader in(bytes);
    if (!bytes.startsWith("CC2M"))
        return in.damage(Tr::tr("this is not a C2M level: it should begin \"CC2M\""));
    Chunks chunks;
    do {
        const qsizetype offset = in.offset();
        chunks.list << Chunk{in.take(4).toByteArray(), in.take(in.u32()).toByteArray(), offset};
        if (in.ranOut() || chunks.list.size() > mostChunks)
            return Diagnostic::error("damaged", Tr::tr("the file is cut short or damaged here, before its END chunk"),
                                     {.offset = offset});
    } while (chunks.list.last().tag != "END ");
    chunks.tail = in.rest();
    return chunks;
}

Result<Level> levelOfChunks(Chunks chunks) {
    const Chunk* chunk = chunks.map();
    if (!chunk)
        return Diagnostic::error("damaged", Tr::tr("the level has no map"), {.offset = chunks.list.last().offset});
    const std::optional<QByteArray> map = chunk->tag == "PACK" ? unpackC2m(chunk->bytes) : chunk->bytes;
    if (!map)
        return Diagnostic::error("damaged", Tr::tr("the packed map is damaged"), {.offset = chunk->offset});
    Result<Level> level = readC2mMap(*map);
    if (!level) {
        Diagnostic& problem = level.diagnostics.first();
        problem.where.offset = chunk->offset;
        if (problem.id != u"unknown-tile")
            return level;
        problem.severity = Diagnostic::Severity::Warning;
        level.value = Level{.size = {0, 0}};
    }
    const auto textOf = [&chunks](const char* tag) { return zeroEndedText(chunks.bytesOf(tag)).replace("\r\n", "\n"); };
    level->title = textOf("TITL");
    level->author = textOf("AUTH");
    level->hint = textOf("CLUE");
    const QByteArray options = chunks.bytesOf("OPTN");
    level->seconds = ByteReader(options).u16();
    return level;
}

/// The format has no links: each brown button works the next trap.
Diagnostics unheldWiring(const Level& level) {
    Level unwired = level;
    unwired.trapWires.clear();
    const QList<Wire> usual = effectiveWires(unwired);
    Diagnostics found;
    for (const Wire& wire : effectiveWires(level)) {
        if (!usual.contains(Wire{wire.button, wire.target}))
            found << atSquare(
                cannotHold("C2M", Tr::tr("this button's link: there, a button works the next trap in reading order")),
                wire.button);
    }
    return found;
}

void updateMap(Chunks& chunks, const Level& level, bool isNew, Diagnostics& found) {
    constexpr int leastNewSide = 10;
    constexpr qsizetype verifiedOption = 3;
    if (isNew && (level.size.width() > mostC2mSide || level.size.height() > mostC2mSide))
        found << cannotHold("C2M", Tr::tr("a map larger than 100 × 100"));
    const Result<QByteArray> map = writeC2mMap(level, isNew ? leastNewSide : 0);
    found << map.diagnostics;
    if (!map)
        return;
    Chunk& chunk = *chunks.map();
    chunk = chunk.tag == "PACK" && map->size() <= 0xFFFF ? Chunk{"PACK", packC2m(*map)} : Chunk{"MAP ", *map};
    if (Chunk* options = chunks.find({"OPTN"}); options && options->bytes.size() > verifiedOption)
        options->bytes[verifiedOption] = '\0';
    if (chunks.find({"REPL", "PRPL"}))
        found << Diagnostic::warning(
            "replay-unverified", Tr::tr("the map has changed, so its replay is kept but no longer marked as verified"));
}

/// A trap finish whose links the format cannot hold is rebuilt with gates.
Level withHeldWiring(const Level& level) {
    const std::optional<Level> gated = unheldWiring(level).isEmpty() ? std::nullopt : withGates(level);
    return gated.value_or(level);
}

void updateReplay(Chunks& chunks, const Level& level, Diagnostics& found) {
    const Result<QByteArray> replay = c2mReplay(level);
    found.removeIf([&replay](const Diagnostic& each) { return replay && each.id == u"replay-unverified"; });
    if (!replay) {
        found << Diagnostic::warning("solution-apart",
                                     Tr::tr("the solution is left out: %1").arg(firstError(replay.diagnostics).cause));
        return;
    }
    chunks.list.removeIf([](const Chunk& each) { return each.tag == "REPL" || each.tag == "PRPL"; });
    chunks.list.insert(chunks.list.size() - 1, {"REPL", *replay});
}

} // namespace

Result<Level> readC2m(const QByteArray& bytes) {
    const Result<Chunks> chunks = splitChunks(bytes);
    Result<Level> level = chunks ? levelOfChunks(*chunks) : chunks.diagnostics;
    if (level)
        level->origin = {"c2m", bytes};
    return level;
}

Result<QByteArray> writeC2m(const Level& level) {
    const Result<Chunks> old = level.origin.format == u"c2m" ? splitChunks(level.origin.bytes) : Result<Chunks>();
    const Result<Level> read = old ? levelOfChunks(*old) : Result<Level>();
    const Level before = read.value.value_or(Level());
    const QByteArray noText(1, '\0');
    Chunks chunks = read ? *old
                         : Chunks{{{"CC2M", "7" + noText},
                                   {"TITL", noText},
                                   {"AUTH", noText},
                                   {"OPTN", QByteArray(3, '\0')},
                                   {"PACK", {}},
                                   {"END ", {}}}};
    const Level wired = withHeldWiring(level);
    const int lostChips = level.chips == chipCount(level) ? 0 : ChipsPart;
    Diagnostics found =
        lossesOf(level, "C2M", PasswordPart | FinishPart | CloneWiresPart | lostChips) + unheldWiring(wired);
    const auto putText = [&](const char* tag, QString Level::*member, const QString& name) {
        if (level.*member == before.*member)
            return;
        const Result<QByteArray> bytes =
            zeroEndedBytes(QString(level.*member).replace("\r\n", "\n").replace("\n", "\r\n"), "C2M", name);
        found << bytes.diagnostics;
        chunks.put(tag, bytes.value.value_or(noText));
    };
    putText("TITL", &Level::title, Tr::tr("the title"));
    putText("AUTH", &Level::author, Tr::tr("the author"));
    putText("CLUE", &Level::hint, Tr::tr("the hint"));
    if (level.seconds != before.seconds)
        chunks.put("OPTN", littleEndian(level.seconds, 2) + chunks.bytesOf("OPTN").mid(2));
    const bool isOtherMap = wired.size != before.size || wired.cells != before.cells;
    if (isOtherMap)
        updateMap(chunks, wired, !read, found);
    if (level.hasFreshSolution() && (isOtherMap || !chunks.find({"REPL", "PRPL"})))
        updateReplay(chunks, level, found);

    QByteArray bytes;
    for (const Chunk& chunk : std::as_const(chunks.list))
        bytes += chunk.tag + counted(chunk.bytes, 4);
    return Result<QByteArray>::unlessErrors(bytes + chunks.tail, abridged(found));
}

} // namespace chancery::rooms
