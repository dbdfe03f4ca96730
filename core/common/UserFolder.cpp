#include "core/common/UserFolder.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace chancery {
namespace {

/// Empty for the usual places.
QString ownFolder() {
    if (!qEnvironmentVariableIsEmpty("CHANCERY_HOME"))
        return QFileInfo(qEnvironmentVariable("CHANCERY_HOME")).absoluteFilePath();
    const QFileInfo portable(QCoreApplication::applicationDirPath() + "/portable-data");
    return portable.isDir() ? portable.filePath() : QString();
}

} // namespace

QString chooseUserFolder() {
    QCoreApplication::setOrganizationName("chancery");
    QCoreApplication::setApplicationName("chancery");

    const QString own = ownFolder();
    if (own.isEmpty())
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/chancery";
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, own);
    return own + "/chancery";
}

} // namespace chancery
