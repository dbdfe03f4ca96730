#pragma once

#include "core/sheets/codecs/Markdown.h"

namespace chancery::bingo {

enum class TextStyle { Plain, Markdown };

/// What one line of a text or Markdown list is.
struct ListLine {
    enum class Kind {
        Blank,
        Layout,  ///< A rule, an underline, a fence or HTML tags alone.
        Comment, ///< Also code and front matter.
        Heading,
        Item,    ///< It has a marker.
        Summary, ///< The title of a fold.
        Bare,
    };

    Kind kind = Kind::Blank;
    QString written;     ///< The whole line.
    QString text;        ///< Of a heading, item or summary, without markers. An item's still has its marks.
    QString description; ///< What follows the bar in `**text** | more`.
    bool hasOneHash = false;
};

QList<ListLine> listLines(const QList<sheets::NoteLine>& lines, TextStyle style);

} // namespace chancery::bingo
