#pragma once

#include "app/cli/Invocation.h"
#include "core/common/Tr.h"

#include <QPageSize>

namespace chancery::cli {

inline Option paperOption() {
    return {{"paper"}, "SIZE", Tr::tr("a4 or letter")};
}

inline QPageSize::PageSizeId chosenPaper(const Invocation& call) {
    return call.choice("paper", {"a4", "letter"}, "a4") == u"a4" ? QPageSize::A4 : QPageSize::Letter;
}

} // namespace chancery::cli
