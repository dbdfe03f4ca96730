#include "tests/fuzz/FuzzTargets.h"

#include <QStringList>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using chancery::test::fuzzTargets;
    static const chancery::test::FuzzTarget target = fuzzTargets().value(qEnvironmentVariable("CHANCERY_FUZZ_TARGET"));
    if (!target)
        qFatal("set CHANCERY_FUZZ_TARGET to one of: %s", qPrintable(fuzzTargets().keys().join(u' ')));
    target(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
