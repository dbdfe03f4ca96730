#pragma once

class QObject;

namespace chancery::test {

/// Puts every item model of ours under `root` that has none yet under a `QAbstractItemModelTester`. That reads every
/// cell at every signal, so it is dropped from a model that grows to many hundreds of cells.
void watchModels(const QObject& root);

} // namespace chancery::test
