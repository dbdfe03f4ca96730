#pragma once

#include <QString>

/// Marked-up text to plain text, through cmark.
namespace chancery::sheets {

/// One line of Markdown without its emphasis and backticks. A link leaves its text, and escapes and character
/// references are decoded. `2*3*4` and `<boss>` stay as they are.
QString plainMarkdown(const QString& line);

/// HTML without its tags. Paragraphs and breaks become line ends.
QString plainHtml(const QString& html);

} // namespace chancery::sheets
