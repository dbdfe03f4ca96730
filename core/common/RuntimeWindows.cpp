#include "core/common/Runtime.h"

#include <QByteArray>

namespace chancery {

void prepareRuntime() {
    // MinGW frees a thread's `thread_local` objects before it runs their destructors (GCC bug 80816), after which the
    // program hangs as it ends. Qt has such an object for regular expressions that are compiled to machine code.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace chancery
