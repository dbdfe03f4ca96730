#pragma once

#include <QString>

namespace chancery {

/// A fresh seed from system entropy: a number from 1 to 999999, which every tool accepts and anyone can read aloud.
QString makeSeed();

} // namespace chancery
