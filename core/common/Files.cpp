#include "core/common/Files.h"

#include "core/common/StandardInput.h"
#include "core/common/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QThread>

#include <filesystem>
#include <map>

namespace chancery {
namespace {

namespace fs = std::filesystem;

Diagnostic cannotWrite(const QString& path, const QString& reason) {
    return Diagnostic::error("cannot-write", Tr::tr("the file cannot be written: %1").arg(reason), {.file = path});
}

/// Returns the reason for a failure.
std::optional<QString> writeWhole(const QString& path, const QByteArray& bytes) {
    for (int triesLeft = 10;; --triesLeft) {
        QSaveFile file(path);
        // An explicit flush, because commit() in Qt 6.4 overlooks a failure of its own flush.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
            return std::nullopt;
        if (file.error() != QFileDevice::RenameError || triesLeft == 0)
            return file.errorString();
        QThread::msleep(20); // Windows will not replace a file for the moment that anyone is reading it.
    }
}

fs::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

/// Replaces several files together: all are written beside their targets before the first is renamed into place.
class FileTransaction {
public:
    std::optional<QString> stage(const OutputFile& file) {
        const QFileInfo given(file.path);
        const QFileInfo target(given.isSymLink() ? given.symLinkTarget() : file.path);
        if (target.exists() && !target.isWritable())
            return Tr::tr("it is read-only");
        const QString folder = target.absolutePath();
        const QTemporaryDir& scratch = m_scratch.try_emplace(folder, folder + "/.chancery-XXXXXX").first->second;
        if (!scratch.isValid())
            return scratch.errorString();
        const QString staged = scratch.filePath(QString::number(m_steps.size()));
        if (std::optional<QString> failure = writeWhole(staged, file.bytes))
            return failure;
        const QString backup = target.exists() ? staged + ".old" : QString();
        if (target.exists()) {
            QFile::setPermissions(staged, target.permissions());
            std::error_code error;
            fs::create_hard_link(nativePath(target.filePath()), nativePath(backup), error);
            if (error && !QFile::copy(target.filePath(), backup))
                return QString::fromLocal8Bit(error.message());
        }
        m_steps.append({target.filePath(), staged, backup});
        return std::nullopt;
    }

    Diagnostics commit() {
        for (qsizetype i = 0; i < m_steps.size(); ++i) {
            std::error_code error;
            fs::rename(nativePath(m_steps[i].staged), nativePath(m_steps[i].target), error);
            if (error) {
                rollBack(i);
                return {cannotWrite(m_steps[i].target, QString::fromLocal8Bit(error.message()))};
            }
        }
        return {};
    }

private:
    struct Step {
        QString target;
        QString staged;
        QString backup; ///< Empty for a new file.
    };

    void rollBack(qsizetype count) {
        for (const Step& step : m_steps.first(count)) {
            std::error_code ignored;
            if (step.backup.isEmpty())
                QFile::remove(step.target);
            else
                fs::rename(nativePath(step.backup), nativePath(step.target), ignored);
        }
    }

    std::map<QString, QTemporaryDir> m_scratch;
    QList<Step> m_steps;
};

Diagnostic cannotRead(const QString& path, const QIODevice& device) {
    return Diagnostic::error("cannot-read", Tr::tr("the file cannot be read: %1").arg(device.errorString()),
                             {.file = path});
}

Result<QByteArray> readAll(QIODevice& device, const QString& path, qint64 mostBytes) {
    // Pipes and devices have no size, so the limit is also kept while reading.
    QByteArray bytes;
    for (QByteArray piece;
         device.size() <= mostBytes && bytes.size() <= mostBytes && !(piece = device.read(1 << 20)).isEmpty();)
        bytes += piece;
    if (std::max<qint64>(device.size(), bytes.size()) > mostBytes)
        return Diagnostic::error("limit", Tr::tr("the file is larger than the limit of %1 MB").arg(mostBytes >> 20),
                                 {.file = path});

    const auto* file = qobject_cast<const QFileDevice*>(&device);
    if (file && file->error() != QFileDevice::NoError)
        return cannotRead(path, device);
    return bytes;
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 mostBytes) {
    if (StandardInput* input = StandardInput::named(path))
        return input->bytes([&](QIODevice& device) { return readAll(device, path, mostBytes); });
    if (QFileInfo(path).isDir())
        return Diagnostic::error("cannot-read", Tr::tr("this is a folder, where a file is needed"), {.file = path});

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(path, file);
    return readAll(file, path, mostBytes);
}

QByteArray peekFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
}

Diagnostics writeFiles(const OutputFiles& files, MissingFolders folders) {
    for (const OutputFile& file : files) {
        const QFileInfo target(file.path);
        if (target.exists() && !target.isFile())
            return {cannotWrite(file.path, Tr::tr("a folder or device has that name"))};
        if (folders == MissingFolders::Create)
            QDir().mkpath(target.absolutePath());
        if (!QFileInfo(target.absolutePath()).isDir())
            return {cannotWrite(file.path, Tr::tr("the folder %1 does not exist").arg(target.absolutePath()))};
    }
    if (files.size() == 1) {
        const std::optional<QString> failure = writeWhole(files.first().path, files.first().bytes);
        return failure ? Diagnostics{cannotWrite(files.first().path, *failure)} : Diagnostics{};
    }
    FileTransaction transaction;
    for (const OutputFile& file : files) {
        if (const std::optional<QString> failure = transaction.stage(file))
            return {cannotWrite(file.path, *failure)};
    }
    return transaction.commit();
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return fs::equivalent(nativePath(first), nativePath(second), missing);
}

} // namespace chancery
