#pragma once

#include <QColor>

class QPalette;

namespace chancery::render {

/// The colours of everything that Chancery draws itself. Files and print use `light()`.
struct Colours {
    bool isDark = false;
    QColor paper; ///< Behind a result: a board, chart or page.
    QColor desk;  ///< Around the paper, and behind a canvas.
    QColor ink;
    QColor faintInk;
    QColor rule; ///< Grid lines and borders.
    QColor accent;
    QColor onAccent;
    QColor error;
    QColor warning;
    QColor good;

    static Colours light();
    static Colours dark();
    /// Whichever of the two suits the palette.
    static Colours of(const QPalette& palette);

    /// Colours for telling series apart, repeating after eight. Pair them with a label or a shape.
    QColor series(int index) const;
    /// `colour` faded into the paper, as a ground for text.
    QColor tint(const QColor& colour, float strength = 0.16F) const;
};

QColor mix(const QColor& from, const QColor& to, float share);

} // namespace chancery::render
