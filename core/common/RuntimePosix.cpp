#include "core/common/Runtime.h"

namespace chancery {

void prepareRuntime() {}

} // namespace chancery
