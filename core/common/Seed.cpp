#include "core/common/Seed.h"

#include <QRandomGenerator>

namespace chancery {

QString makeSeed() {
    return QString::number(QRandomGenerator::system()->bounded(1, 1'000'000));
}

} // namespace chancery
