#include "app/studio/Termination.h"

#include <QGuiApplication>

namespace chancery {

void onTermination(QObject& context, std::function<void()> act) {
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &context, std::move(act));
}

} // namespace chancery
