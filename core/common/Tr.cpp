#include "core/common/Tr.h"

#include <QRegularExpression>
#include <QTranslator>

namespace chancery {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override {
        if (count < 0)
            return {};
        static const QRegularExpression forms(R"(\((?:([\w ]*)\|([\w ]*)|(e?s))\))");
        return QString::fromUtf8(source).replace(forms, count == 1 ? "\\1" : "\\2\\3");
    }
};

} // namespace

void installEnglishPlurals(QCoreApplication& application) {
    QCoreApplication::installTranslator(new EnglishPlurals(&application));
}

} // namespace chancery
