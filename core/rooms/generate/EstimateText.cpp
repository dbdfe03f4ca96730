#include "core/rooms/generate/EstimateText.h"

#include "core/common/Tr.h"

#include <QLocale>

#include <cmath>

namespace chancery::rooms {
namespace {

/// An estimate has two digits at best.
QString roughly(double number) {
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(number, 1.0))) - 1));
    return QLocale().toString(std::round(number / unit) * unit, 'f', 0);
}

QString roughDuration(double seconds) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    const auto countOf = [seconds](double unit) { return static_cast<int>(std::max(1L, std::lround(seconds / unit))); };
    if (seconds < 2 * minute)
        return Tr::tr("%n second(s)", nullptr, countOf(1));
    if (seconds < 2 * hour)
        return Tr::tr("%n minute(s)", nullptr, countOf(minute));
    if (seconds < 2 * day)
        return Tr::tr("%n hour(s)", nullptr, countOf(hour));
    return Tr::tr("%1 days").arg(roughly(seconds / day));
}

QString roughBytes(double bytes) {
    return bytes < 2e9 ? Tr::tr("%1 MB").arg(roughly(bytes / 1e6)) : Tr::tr("%1 GB").arg(roughly(bytes / 1e9));
}

QString wholeSearchText(const Estimate::Size& whole) {
    constexpr double secondsOfYear = 365 * 24 * 60 * 60;
    if (whole.seconds > secondsOfYear) // Its figures would help nobody.
        return Tr::tr("The whole search would take over a year.");
    return Tr::tr("The whole search: about %1 states, %2 and %3.")
        .arg(roughly(whole.states), roughDuration(whole.seconds), roughBytes(whole.memoryBytes));
}

} // namespace

std::optional<Estimate::Size> capForAMinute(const Estimate& estimate) {
    return estimate.capWithin(60);
}

QString estimateText(const Estimate& estimate) {
    QString text = wholeSearchText(estimate.whole());
    if (const std::optional<Estimate::Size> cap = capForAMinute(estimate))
        text += u' ' + Tr::tr("With at most %n block(s): %1.", nullptr, cap->blocks).arg(roughDuration(cap->seconds));
    return text;
}

} // namespace chancery::rooms
