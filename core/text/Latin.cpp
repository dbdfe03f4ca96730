#include "core/text/Latin.h"

#include <unicode/translit.h>

#include <algorithm>
#include <memory>
#include <mutex>

namespace chancery::text {

QString inLatinLetters(const QString& text) {
    if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; }))
        return text;

    // Not one for each thread: see `prepareRuntime` for Windows.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    UErrorCode status = U_ZERO_ERROR;
    static const std::unique_ptr<icu::Transliterator> transliterator(
        icu::Transliterator::createInstance("Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
    if (!transliterator)
        return text;

    icu::UnicodeString spelt(QStringView(text).utf16(), static_cast<int32_t>(text.size()));
    transliterator->transliterate(spelt);
    return QStringView(spelt.getBuffer(), spelt.length()).toString();
}

} // namespace chancery::text
