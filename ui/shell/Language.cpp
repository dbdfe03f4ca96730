#include "ui/shell/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace chancery::ui {
namespace {

bool installCatalogue(QCoreApplication& application, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(&application);
    return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void installLanguage(QCoreApplication& application, const QString& code) {
    if (!code.isEmpty())
        QLocale::setDefault(QLocale(code));
    // The first of the user's languages that there is decides; English needs no catalogue.
    for (const QString& wanted : QLocale().uiLanguages()) {
        const QString language = wanted.section(u'-', 0, 0);
        if (language == u"en")
            return;
        if (installCatalogue(application, "chancery_" + language, ":/i18n")) {
            installCatalogue(application, "qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace chancery::ui
