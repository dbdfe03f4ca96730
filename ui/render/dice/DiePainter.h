#pragma once

#include "core/dice/Roller.h"
#include "ui/render/Colours.h"

class QPainter;
class QRectF;

namespace chancery::render {

/// Draws a die in its own outline, with its face. A dropped die is hollow and struck out, a rerolled one is dashed
/// and badged "r", an exploded one "!", a bonus die "+" and a success "✓", so colour is never the only sign.
void paintDie(QPainter& painter, const QRectF& square, const dice::Die& die, const dice::Throw& thrown,
              const Colours& colours);

} // namespace chancery::render
