#include "core/bingo/generators/Layout.h"

#include <algorithm>

namespace chancery::bingo {
namespace {

std::array<int, boardSide> srlPermutation(int value) {
    const std::array<int, boardSide> places{0, value % 2, value % 3, value % 8 / 2, value % 5};
    std::array<int, boardSide> sequence{};
    for (int item = 1; item < boardSide; ++item) {
        for (int i = item; i > places[item]; --i)
            sequence[i] = sequence[i - 1];
        sequence[places[item]] = item;
    }
    return sequence;
}

/// A short game takes the lower half of the values 0 to 24, and a long one the upper.
int squeezedFor(Length length, int value) {
    if (length == Length::Short)
        return value / 2;
    return length == Length::Long ? (value + 25) / 2 : value;
}

} // namespace

Length lengthOf(const QString& mode) {
    if (mode == u"short")
        return Length::Short;
    return mode == u"long" ? Length::Long : Length::Normal;
}

Squares<int> srlDifficulties(QStringView seed, Length length) {
    int lastSixDigits = 0;
    for (const QChar digit : seed)
        lastSixDigits = (10 * lastSixDigits + digit.unicode() - u'0') % 1'000'000;
    const int ones = lastSixDigits % 1000;
    const int thousands = lastSixDigits / 1000;
    const auto high = srlPermutation(ones);
    const auto low = srlPermutation(thousands);
    const int shift = (8 * (ones / 120) + thousands / 120) % 5;

    Squares<int> difficulties{};
    for (int square = 0; square < squareCount; ++square) {
        const int y = square / 5;
        const int x = (square + shift) % 5;
        const int value = 5 * high[(x + 3 * y) % 5] + low[(3 * x + y) % 5];
        difficulties[square] = 1 + squeezedFor(length, value);
    }
    return difficulties;
}

Squares<int> fillOrder(SeedRandom& random, const Squares<int>& difficulties) {
    Squares<int> order{12, 0, 6, 18, 24, 4, 8, 16, 20, 1, 2, 3, 5, 7, 9, 10, 11, 13, 14, 15, 17, 19, 21, 22, 23};
    const std::span<int> all(order);
    random.shuffle(all.subspan(1, 8));
    random.shuffle(all.subspan(9));
    for (const int difficulty : {23, 24, 25}) {
        const auto square = std::ranges::find(difficulties, difficulty) - difficulties.begin();
        if (const auto place = std::ranges::find(order, square); place != order.end())
            std::rotate(order.begin(), place, place + 1);
    }
    return order;
}

} // namespace chancery::bingo
