#pragma once

#include "core/common/Diagnostic.h"

#include <QMap>

namespace chancery::test {

/// Reads any bytes and, if they are accepted, goes on to use and write them. Returns whether they were accepted, and
/// aborts on a broken promise.
using FuzzTarget = bool (*)(const QByteArray& bytes);

/// By the name of the target's folder in `inputs`.
const QMap<QString, FuzzTarget>& fuzzTargets();

template <class T>
bool isAccepted(const Result<T>& result) {
    if (!result && !hasErrors(result.diagnostics))
        qFatal("input was refused without an error");
    return result.value.has_value();
}

} // namespace chancery::test
