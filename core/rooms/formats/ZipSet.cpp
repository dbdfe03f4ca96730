#include "core/rooms/formats/ZipSet.h"

#include "core/common/Tr.h"
#include "core/rooms/formats/Ccl.h"
#include "core/rooms/formats/Formats.h"
#include "core/rooms/formats/c2m/C2g.h"
#include "core/rooms/formats/sokoban/Slc.h"
#include "core/rooms/formats/sokoban/Xsb.h"

#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>

#include <zip.h>

namespace chancery::rooms {
namespace {

using ZipFiles = QMap<QString, QByteArray>;

Diagnostic damagedZip(const QString& detail) {
    return Diagnostic::error("damaged", Tr::tr("the archive cannot be read: %1").arg(detail));
}

/// Music and pictures can be far larger than the levels, so they stay packed.
bool mayHoldLevels(const QString& path) {
    static const QRegularExpression hidden(R"((^|/)(__MACOSX/|\.))");
    static const QRegularExpression media(R"(\.(mp3|ogg|wav|mid|png|bmp|gif|jpe?g|pdf|exe|dll)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return !path.endsWith(u'/') && !path.contains(hidden) && !path.contains(media);
}

Result<QByteArray> unpackEntry(zip_t* archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file)
        return damagedZip(QString::fromUtf8(zip_strerror(archive)));

    // Reading on past the end tests the checksum.
    QByteArray bytes(static_cast<qsizetype>(entry.size), '\0');
    char surplus = 0;
    if (zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() || zip_fread(file.get(), &surplus, 1) != 0)
        return damagedZip(Tr::tr("%1 is damaged").arg(excerpt(QString::fromUtf8(entry.name))));
    return bytes;
}

Result<ZipFiles> unpackZip(const QByteArray& bytes) {
    constexpr zip_int64_t mostEntries = 10'000;
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!archive) {
        zip_source_free(source);
        return damagedZip(Tr::tr("it is not a whole zip archive"));
    }
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > mostEntries)
        return Diagnostic::error("limit", Tr::tr("an archive has at most %L1 files").arg(mostEntries));

    ZipFiles files;
    zip_uint64_t allowed = limits::fileBytes;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0)
            return damagedZip(QString::fromUtf8(zip_strerror(archive.get())));
        const QString path = QString::fromUtf8(entry.name).replace(u'\\', u'/');
        if (!mayHoldLevels(path))
            continue;
        if (entry.size > allowed)
            return Diagnostic::error(
                "limit",
                Tr::tr("the archive would unpack to more than the limit of %1 MB").arg(limits::fileBytes >> 20));

        allowed -= entry.size;
        const Result<QByteArray> unpacked = unpackEntry(archive.get(), entry);
        if (!unpacked)
            return unpacked.diagnostics;
        files.insert(path, *unpacked);
    }
    return files;
}

/// Sorts "2" before "10".
QString naturalKey(const QString& path) {
    static const QRegularExpression run(R"((\d+)|\D+)");
    QString key;
    for (const QRegularExpressionMatch& match : run.globalMatch(path))
        key += match.hasCaptured(1) ? match.captured().rightJustified(20, u'0') : match.captured().toCaseFolded();
    return key;
}

/// A file of this kind by its contents or by its name, so that a damaged one is reported and not passed over.
QStringList pathsOfKind(const ZipFiles& files, const QStringList& extensions, bool (*sniff)(const QByteArray&)) {
    QMultiMap<QString, QString> sorted;
    for (auto each = files.begin(); each != files.end(); ++each) {
        if (extensions.contains(QFileInfo(each.key()).suffix().toLower()) || sniff(each.value().left(64 * 1024)))
            sorted.insert(naturalKey(each.key()), each.key());
    }
    return sorted.values();
}

bool hasPlayableBoard(const QByteArray& head) {
    return looksLikeXsb(head) && !head.startsWith("CC2M") &&
           (head.contains('$') || head.contains('*') || head.contains('b'));
}

QStringList setsAmong(const ZipFiles& files) {
    QStringList paths = pathsOfKind(files, {"c2g"}, looksLikeC2g);
    if (paths.isEmpty())
        paths = pathsOfKind(files, {"ccl"}, looksLikeCcl);
    if (paths.isEmpty())
        paths = pathsOfKind(files, {"slc"}, looksLikeSlc);
    if (paths.isEmpty())
        paths = pathsOfKind(files, {"xsb", "sok"}, hasPlayableBoard);
    return paths;
}

/// `files` must outlive it.
MapFolder folderInZip(const ZipFiles& files, const QString& root) {
    const auto namesIn = [&files, root](const QString& inner) {
        const QString folder = root + inner;
        QStringList names;
        for (auto each = files.lowerBound(folder); each != files.end() && each.key().startsWith(folder); ++each)
            names << each.key().sliced(folder.size()).section(u'/', 0, 0);
        return names;
    };
    return {namesIn, [&files, root](const QString& path) -> Result<QByteArray> { return files.value(root + path); }};
}

Result<LevelSet> readZipEntry(const ZipFiles& files, const QString& path) {
    const QByteArray bytes = files.value(path);
    const Format<LevelSet>* format = formatToRead(setFormats(), path, bytes.left(64 * 1024));
    Result<LevelSet> set = Diagnostic::error("unknown-format", Tr::tr("this is not a file of levels"));
    if (format && format->info.id == u"c2g")
        set = readC2g(bytes, folderInZip(files, path.left(path.lastIndexOf(u'/') + 1)));
    else if (format && format->info.id != u"zip")
        set = format->read(bytes, path);

    for (Diagnostic& each : set.diagnostics)
        each.where.part = each.where.part.isEmpty() ? path : path + ", " + each.where.part;
    return set;
}

} // namespace

bool looksLikeZip(const QByteArray& head) {
    return head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06");
}

QStringList setsInZip(const QByteArray& bytes) {
    const Result<ZipFiles> files = unpackZip(bytes);
    return files ? setsAmong(*files) : QStringList();
}

Result<LevelSet> readZipSet(const QByteArray& bytes, const QString& entry) {
    const Result<ZipFiles> files = unpackZip(bytes);
    if (!files)
        return files.diagnostics;
    if (const QString chosen = QString(entry).replace(u'\\', u'/'); files->contains(chosen))
        return readZipEntry(*files, chosen);

    const QStringList sets = setsAmong(*files);
    const QString names = excerpt(sets.join(", "), 2000);
    if (!entry.isEmpty())
        return Diagnostic::error("no-such-entry",
                                 Tr::tr("the archive has no file \"%1\"; its sets are: %2").arg(excerpt(entry), names));
    if (sets.size() > 1)
        return Diagnostic::error("several-sets",
                                 Tr::tr("the archive holds several sets; choose one with --entry: %1").arg(names));
    if (sets.size() == 1)
        return readZipEntry(*files, sets.first());

    const QStringList maps =
        pathsOfKind(*files, {"c2m"}, [](const QByteArray& head) { return head.startsWith("CC2M"); });
    if (maps.isEmpty())
        return Diagnostic::error("no-levels", Tr::tr("the archive holds no levels"));
    return readC2mFiles(maps, folderInZip(*files, {}));
}

} // namespace chancery::rooms
