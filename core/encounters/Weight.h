#pragma once

#if !defined(__SIZEOF_INT128__)
#include <boost/multiprecision/cpp_int.hpp>
#endif

namespace chancery::encounters {

/// A weight in millionths. Ranges are settled in whole numbers, so that every platform makes the same table.
#if defined(__SIZEOF_INT128__)
__extension__ using Weight = __int128;
#else
using Weight = boost::multiprecision::int128_t;
#endif

} // namespace chancery::encounters
