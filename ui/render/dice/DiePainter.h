#pragma once

#include "core/dice/Roller.h"
#include "ui/render/Colours.h"

class QPainter;
class QRectF;

namespace chancery::render {

/// Draws a die in its own outline, with its face. A dropped die is hollow and struck out, a rerolled one is dashed
/// and badged "r", an exploded one "!", a bonus die "+" a success "✓", a failure "✕" and a critical roll "↑" or
/// "↓", so colour is never the only sign. A die that counts as another value wears that number.
void paintDie(QPainter& painter, const QRectF& square, const dice::Die& die, const dice::Throw& thrown,
              const Colours& colours);

} // namespace chancery::render
