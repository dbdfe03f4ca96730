#include "core/rooms/formats/Ccl.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Bytes.h"
#include "core/rooms/formats/Holding.h"
#include "core/rooms/formats/c2m/C2m.h"
#include "core/rooms/formats/c2m/C2mGates.h"

#include <QHash>

#include <algorithm>

namespace chancery::rooms {
namespace {

constexpr int layerSize = maxSide * maxSide;
constexpr int runMark = 0xFF;
constexpr char cclName[] = "CCL";

enum FieldType {
    TimeField = 1,
    ChipsField,
    TitleField,
    TrapsField,
    ClonesField,
    PasswordField,
    HintField,
    PlainPasswordField,
    AuthorField,
    MonstersField
};

struct Field {
    int type = 0;
    QByteArray bytes;
    bool operator==(const Field&) const = default;
};

/// A level record taken apart, with nothing interpreted.
struct LevelRecord {
    int number = 0;
    int seconds = 0;
    int chips = 0;
    int detail = 1;
    std::array<QByteArray, 2> packedLayers;
    std::array<QByteArray, 2> layers;
    int statedFieldBytes = 0;
    QList<Field> fields;

    /// The last of a type is the one that counts.
    Field* field(int type) {
        const auto found =
            std::find_if(fields.rbegin(), fields.rend(), [type](const Field& each) { return each.type == type; });
        return found == fields.rend() ? nullptr : &*found;
    }
    QByteArray bytesOf(int type) { return field(type) ? field(type)->bytes : QByteArray(); }
};

std::optional<QByteArray> unpackLayer(ByteReader packed) {
    QByteArray tiles;
    while (packed.hasMore() && tiles.size() <= layerSize) {
        const int first = packed.u8();
        const int count = first == runMark ? packed.u8() : 1;
        tiles.append(count, static_cast<char>(first == runMark ? packed.u8() : first));
    }
    return tiles.size() == layerSize && !packed.ranOut() ? std::optional(tiles) : std::nullopt;
}

QByteArray packLayer(const QByteArray& tiles) {
    QByteArray packed;
    for (qsizetype start = 0, count = 0; start < tiles.size(); start += count) {
        for (count = 1; count < 255 && start + count < tiles.size() && tiles[start + count] == tiles[start];)
            ++count;
        if (count >= 4 || static_cast<quint8>(tiles[start]) == runMark)
            packed += littleEndian(runMark, 1) + littleEndian(count, 1) + tiles[start];
        else
            packed.append(count, tiles[start]);
    }
    return packed;
}

Result<LevelRecord> splitRecord(ByteReader in) {
    LevelRecord record{.number = in.u16(), .seconds = in.u16(), .chips = in.u16(), .detail = in.u16()};
    if (record.detail > 1)
        return in.damage(Tr::tr("the level's header is damaged: its map detail is %1, not 1").arg(record.detail));
    for (const int layer : {0, 1}) {
        const ByteReader packed = in.part(in.u16());
        const std::optional<QByteArray> tiles = unpackLayer(packed);
        if (!tiles)
            return packed.damage(layer == 0 ? Tr::tr("the top layer does not hold 1024 tiles")
                                            : Tr::tr("the bottom layer does not hold 1024 tiles"));
        record.packedLayers[layer] = packed.rest();
        record.layers[layer] = *tiles;
    }
    Diagnostics warnings;
    record.statedFieldBytes = in.u16();
    if (record.statedFieldBytes != in.left())
        warnings << Diagnostic::warning("field-size",
                                        Tr::tr("the size of the fields disagrees with the record's, which is trusted"),
                                        {.offset = in.offset()});
    while (in.hasMore())
        record.fields << Field{in.u8(), in.take(in.u8()).toByteArray()};
    if (in.ranOut())
        return in.damage(Tr::tr("a field runs past the end of the level"));
    return {record, warnings};
}

/// Its own inverse. The final zero is left as it is.
QByteArray scrambled(QByteArray password) {
    for (qsizetype i = 0; i < password.size() && password[i] != '\0'; ++i)
        password[i] = static_cast<char>(password[i] ^ 0x99);
    return password;
}

QList<Wire> wiresOf(const QByteArray& bytes, bool hasSpare) {
    QList<Wire> wires;
    for (ByteReader in(bytes); in.left() >= (hasSpare ? 10 : 8);)
        wires << Wire{{in.u16(), in.u16()}, {in.u16(), in.u16()}, static_cast<quint16>(hasSpare ? in.u16() : 0)};
    return wires;
}

QByteArray wireBytes(const QList<Wire>& wires, bool hasSpare) {
    QByteArray bytes;
    for (const Wire& wire : wires) {
        for (const int number : {wire.button.x(), wire.button.y(), wire.target.x(), wire.target.y()})
            bytes += littleEndian(number, 2);
        bytes += littleEndian(wire.spare, hasSpare ? 2 : 0);
    }
    return bytes;
}

Level levelOfRecord(LevelRecord record) {
    Level level = Level::filled({maxSide, maxSide}, Tile::Floor);
    Cell* cells = level.cells.data();
    const char* top = record.layers[0].constData();
    const char* bottom = record.layers[1].constData();
    for (int i = 0; i < layerSize; ++i) {
        cells[i].top = static_cast<Tile>(static_cast<quint8>(top[i]));
        cells[i].bottom = static_cast<Tile>(static_cast<quint8>(bottom[i]));
    }
    const auto overridden = [&record](int type, int usual) {
        const QByteArray bytes = record.bytesOf(type);
        return bytes.size() >= 2 ? ByteReader(bytes).u16() : usual;
    };
    level.number = record.number;
    level.seconds = overridden(TimeField, record.seconds);
    level.chips = overridden(ChipsField, record.chips);
    level.title = zeroEndedText(record.bytesOf(TitleField));
    level.hint = zeroEndedText(record.bytesOf(HintField));
    level.author = zeroEndedText(record.bytesOf(AuthorField));
    level.password = zeroEndedText(record.field(PasswordField) ? scrambled(record.bytesOf(PasswordField))
                                                               : record.bytesOf(PlainPasswordField));
    level.trapWires = wiresOf(record.bytesOf(TrapsField), true);
    level.cloneWires = wiresOf(record.bytesOf(ClonesField), false);
    const QByteArray monsters = record.bytesOf(MonstersField);
    for (ByteReader in(monsters); in.left() >= 2;)
        level.monsters << QPoint{in.u8(), in.u8()};
    return level;
}

std::array<QByteArray, 2> layersOf(const Level& level, Diagnostics& found) {
    std::array layers{QByteArray(layerSize, '\0'), QByteArray(layerSize, '\0')};
    for (const QPoint square : squaresIn({0, 0, maxSide, maxSide})) {
        // Past a small level's edge is wall, so one ring of it is drawn.
        const bool isRing = level.bounds().adjusted(0, 0, 1, 1).contains(square);
        const Cell cell = level.bounds().contains(square) ? level.at(square) : Cell{isRing ? Tile::Wall : Tile::Floor};
        if (const Tile odd = std::max(cell.top, cell.bottom); odd >= Tile::Goal)
            found << atSquare(cannotHold(cclName, tileName(odd)), square);
        else if (cell.thin != 0)
            found << atSquare(
                cannotHold(cclName,
                           Tr::tr("these thin walls: it has only floor with one wall, or with walls south and east")),
                square);
        else if (hasC2mExtras(cell))
            found << atSquare(cannotHold(cclName, Tr::tr("this square's wiring, canopy or third layer")), square);
        layers[0][squareAt(square.x(), square.y())] = static_cast<char>(cell.top);
        layers[1][squareAt(square.x(), square.y())] = static_cast<char>(cell.bottom);
    }
    return layers;
}

/// The games have no default wiring, so a new button gets the wire that the search gave it.
QList<Wire> wiresToWrite(const Level& level, const Level& before) {
    QList<Wire> wires = level.trapWires;
    for (const Wire& wire : effectiveWires(level)) {
        if (!level.trapWires.contains(wire) && before.groundAt(wire.button) != Tile::BrownButton)
            wires << wire;
    }
    return wires;
}

void updateFields(LevelRecord& record, const Level& level, const Level& before, Diagnostics& found) {
    const auto put = [&record](int type, const QByteArray& bytes) {
        if (bytes.isEmpty())
            record.fields.removeIf([type](const Field& each) { return each.type == type; });
        else if (Field* field = record.field(type))
            field->bytes = bytes;
        else
            record.fields << Field{type, bytes};
    };
    const auto putText = [&](int type, QString Level::*member, const QString& name) {
        if (level.*member == before.*member)
            return;
        const Result<QByteArray> bytes = zeroEndedBytes(level.*member, cclName, name);
        if (!bytes)
            found << bytes.diagnostics;
        else if (bytes->size() > 255)
            found << cannotHold(cclName, Tr::tr("%1, which is over 254 characters long").arg(name));
        else
            put(type, bytes->size() == 1 ? QByteArray() : type == PasswordField ? scrambled(*bytes) : *bytes);
    };
    const auto putList = [&](int type, bool isChanged, const QByteArray& bytes, const QString& tooMany) {
        if (bytes.size() > 255)
            found << cannotHold(cclName, tooMany);
        else if (isChanged)
            put(type, bytes);
    };
    const auto putNumber = [&](int type, int Level::*member, int& inHeader) {
        if (level.*member == before.*member)
            return;
        inHeader = level.*member;
        if (record.field(type))
            put(type, littleEndian(inHeader, 2));
    };

    putNumber(TimeField, &Level::seconds, record.seconds);
    putNumber(ChipsField, &Level::chips, record.chips);
    putText(TitleField, &Level::title, Tr::tr("the title"));
    putText(HintField, &Level::hint, Tr::tr("the hint"));
    putText(PasswordField, &Level::password, Tr::tr("the password"));
    const QList<Wire> traps = wiresToWrite(level, before);
    putList(TrapsField, traps != before.trapWires, wireBytes(traps, true), Tr::tr("more than 25 trap links"));
    putList(ClonesField, level.cloneWires != before.cloneWires, wireBytes(level.cloneWires, false),
            Tr::tr("more than 31 clone links"));
    QByteArray monsters;
    for (const QPoint square : level.monsters)
        monsters += littleEndian(square.x(), 1) + littleEndian(square.y(), 1);
    putList(MonstersField, level.monsters != before.monsters, monsters, Tr::tr("more than 127 moving monsters"));
    putText(AuthorField, &Level::author, Tr::tr("the author"));
}

/// C2M leaves unsaid what CCL must spell out: which chips count, which monsters move and what a red button works.
Level spelledOut(Level level) {
    level.chips = chipsNeeded(level);
    level.monsters.clear();
    for (const QPoint square : squaresIn(level.bounds())) {
        Cell& cell = level.at(square);
        if (isMonster(cell.top) && cell.bottom != Tile::CloneMachine)
            level.monsters << square;
        if (cell.top == Tile::Block && cell.bottom == Tile::CloneMachine)
            cell.top = faced(Tile::CloneBlock, c2mFacing(cell));
    }
    level.cloneWires = wiresInReadingOrder(level, level.cloneWires, Tile::RedButton, Tile::CloneMachine);
    level.origin = {};
    return level;
}

bool hasPasswordAsRead(const Level& level) {
    const Result<LevelRecord> old =
        level.origin.format == u"ccl" ? splitRecord(ByteReader(level.origin.bytes)) : Result<LevelRecord>();
    return old && levelOfRecord(*old).password == level.password;
}

/// A repeat that the file came with is left alone.
Diagnostics repeatedPasswords(const LevelSet& set) {
    QHash<QString, qsizetype> firstWith;
    Diagnostics found;
    for (qsizetype index = 0; index < set.levels.size(); ++index) {
        const Level& level = set.levels[index];
        const qsizetype first = firstWith.value(level.password, index);
        firstWith.insert(level.password, first);
        if (first != index && !(hasPasswordAsRead(level) && hasPasswordAsRead(set.levels[first])))
            found << inLevel({cannotHold(cclName, Tr::tr("the same password as that of level %1").arg(first + 1))},
                             index);
    }
    return found;
}

} // namespace

bool looksLikeCcl(const QByteArray& head) {
    return head.startsWith("\xAC\xAA");
}

Result<LevelSet> readCcl(const QByteArray& bytes) {
    ByteReader in(bytes);
    const QByteArray signature = in.take(4).toByteArray();
    const int count = in.u16();
    if (in.ranOut() || !looksLikeCcl(bytes) || (signature[2] != 2 && signature[2] != 3) || (signature[3] & ~1))
        return Diagnostic::error("damaged", Tr::tr("this is not a CCL level set: it should begin AC AA 02"),
                                 {.offset = 0});
    if (count * layerSize > mostSetSquares)
        return setTooLarge();
    LevelSet set{.ruleset = signature[3] == 1 ? Ruleset::Lynx : Ruleset::Ms, .origin = {"ccl", signature}};
    Diagnostics found;
    for (int index = 0; index < count; ++index) {
        const ByteReader record = in.part(in.u16());
        if (in.ranOut())
            return inLevel(
                {in.damage(Tr::tr("the file ends before this level does; it should have %n level(s)", nullptr, count))},
                index);
        const Result<LevelRecord> parts = splitRecord(record);
        if (!parts)
            return inLevel(parts.diagnostics, index);
        found << inLevel(parts.diagnostics, index);
        set.levels << levelOfRecord(*parts);
        set.levels.last().origin = {"ccl", record.rest()};
    }
    set.tail = in.rest();
    return {set, abridged(found)};
}

Result<QByteArray> writeCclLevel(const Level& level) {
    if (level.cells.isEmpty())
        return cannotHold(cclName, Tr::tr("a map that could not be read"));
    if (level.size.width() > maxSide || level.size.height() > maxSide)
        return cannotHold(
            cclName, Tr::tr("a map of %1 × %2; its limit is 32 × 32").arg(level.size.width()).arg(level.size.height()));
    if (level.origin.format == u"c2m")
        return writeCclLevel(spelledOut(withoutGates(level)));

    const Result<LevelRecord> old =
        level.origin.format == u"ccl" ? splitRecord(ByteReader(level.origin.bytes)) : Result<LevelRecord>();
    const Level before = old ? levelOfRecord(*old) : Level();
    LevelRecord record = old.value.value_or(LevelRecord());
    Diagnostics found = lossesOf(level, cclName, FinishPart | SolutionPart);
    if (!old || level.cells != before.cells) {
        const std::array<QByteArray, 2> layers = layersOf(level, found);
        for (const int layer : {0, 1}) {
            if (layers[layer] != record.layers[layer])
                record.packedLayers[layer] = packLayer(layers[layer]);
        }
    }
    updateFields(record, level, before, found);
    if (level.password != before.password && level.password.size() != 4)
        found << cannotHold(cclName, Tr::tr("a password that is not four letters, as Tile World would drop the level"));

    QByteArray fields;
    for (const Field& field : std::as_const(record.fields))
        fields += littleEndian(field.type, 1) + counted(field.bytes, 1);
    QByteArray bytes;
    for (const int number : {level.number, record.seconds, record.chips, record.detail})
        bytes += littleEndian(number, 2);
    bytes += counted(record.packedLayers[0], 2) + counted(record.packedLayers[1], 2);
    bytes += littleEndian(old && old->fields == record.fields ? record.statedFieldBytes : fields.size(), 2) + fields;
    if (bytes.size() > 0xFFFF)
        found << cannotHold(cclName, Tr::tr("a level of over 65,535 bytes"));
    return Result<QByteArray>::unlessErrors(bytes, abridged(found));
}

Result<QByteArray> writeCcl(const LevelSet& set) {
    const bool wasCcl = set.origin.format == u"ccl" && set.origin.bytes.size() == 4;
    QByteArray bytes = wasCcl ? set.origin.bytes : QByteArray::fromHex("ACAA0200");
    if (!wasCcl || set.dac.isEmpty())
        bytes[3] = set.ruleset == Ruleset::Lynx ? '\1' : '\0';
    if (set.levels.size() * layerSize > mostSetSquares)
        return setTooLarge();
    bytes += littleEndian(set.levels.size(), 2);
    LevelSet complete = set;
    fillPasswords(complete);
    Diagnostics found = repeatedPasswords(complete);
    for (qsizetype index = 0; index < complete.levels.size(); ++index) {
        const Result<QByteArray> record = writeCclLevel(complete.levels.at(index));
        found << inLevel(record.diagnostics, index);
        bytes += counted(record.value.value_or(QByteArray()), 2);
    }
    return Result<QByteArray>::unlessErrors(wasCcl ? bytes + set.tail : bytes, abridged(found));
}

QList<QPoint> buriedSquares(const Level& level) {
    QList<QPoint> squares = squaresIn(level.bounds());
    squares.removeIf([&level](QPoint square) {
        const Cell& cell = level.at(square);
        return cell.piece() ? !isPiece(cell.bottom) : cell.bottom == Tile::Floor;
    });
    return squares;
}

} // namespace chancery::rooms
