#pragma once

namespace chancery::encounters {

/// A weight in millionths. Ranges are settled in whole numbers, so that every platform makes the same table.
__extension__ using Weight = __int128;

} // namespace chancery::encounters
