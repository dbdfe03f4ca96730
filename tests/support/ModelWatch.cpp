#include "tests/support/ModelWatch.h"

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>

#include <typeinfo>

namespace chancery::test {
namespace {

constexpr int mostCellsTested = 400;

bool isOurs(const QAbstractItemModel& model) {
    return QByteArray(typeid(model).name()).contains("chancery");
}

void followSize(QAbstractItemModel* model) {
    auto* tester = model->findChild<QAbstractItemModelTester*>({}, Qt::FindDirectChildrenOnly);
    if (qint64(model->rowCount()) * model->columnCount() > mostCellsTested)
        delete tester;
    else if (!tester)
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
}

} // namespace

void watchModels(const QObject& root) {
    for (QAbstractItemModel* model : root.findChildren<QAbstractItemModel*>()) {
        if (!isOurs(*model) || model->property("isWatched").toBool())
            continue;

        model->setProperty("isWatched", true);
        QObject::connect(model, &QAbstractItemModel::modelReset, model, [model] { followSize(model); });
        followSize(model);
    }
}

} // namespace chancery::test
