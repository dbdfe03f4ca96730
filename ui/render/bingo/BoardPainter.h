#pragma once

#include "ui/render/Colours.h"
#include "ui/render/Picture.h"

namespace chancery::render {

Picture boardPicture(const QStringList& names, const Colours& colours);

} // namespace chancery::render
