#pragma once

#include "core/common/Diagnostic.h"
#include "core/common/Json.h"

#include <QTemporaryDir>
#include <QTest>

/// Registers a Qt Test class. `PROGRAM [CLASS [Qt Test's arguments]]` runs one class, or all.
#define CHANCERY_TEST(Class)                                                                                           \
    static const bool registered##Class = chancery::test::registerTest([]() -> QObject* { return new (Class); });

/// Skips the test, visibly, where the third-party reference data is absent.
#define NEEDS_REFERENCE_DATA()                                                                                         \
    if (!chancery::test::hasReferenceData())                                                                           \
    QSKIP("needs the third-party reference data")

/// Fails with the result's own diagnostics.
#define VERIFY_RESULT(result) QVERIFY2((result).value, qPrintable(chancery::test::describe((result).diagnostics)))

namespace chancery::test {

bool registerTest(QObject* (*create)());

bool hasReferenceData();
QString referencePath(const QString& relative);
/// From the root of the repository.
QString sourcePath(const QString& relative);

/// These abort the test program if the file cannot be used.
QByteArray readBytes(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);
QList<Json> readJsonLines(const QString& path);

QString describe(const Diagnostics& diagnostics);
QStringList idsOf(const Diagnostics& diagnostics);

struct TextVariant {
    const char* name;
    QByteArray bytes;
};
/// `text` as various programs save it: with a byte-order mark, CRLF, UTF-16, Windows-1252, and blank lines after it.
QList<TextVariant> savedVariants(const QString& text);

/// A folder that goes away, with spaces and accents in its path.
class Scratch {
public:
    Scratch();
    QString path(const QString& name = {}) const;
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace chancery::test
