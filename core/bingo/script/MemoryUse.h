#pragma once

namespace chancery::bingo::script {

/// The memory that this process holds, or has held at its peak.
long long residentBytes();

} // namespace chancery::bingo::script
