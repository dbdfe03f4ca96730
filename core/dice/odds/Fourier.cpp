#include "core/dice/odds/Fourier.h"

#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace chancery::dice {
namespace {

/// Not `std::complex`, whose product is a slow library call for the sake of infinities.
struct Complex {
    double real = 0;
    double imaginary = 0;

    Complex operator+(const Complex& other) const { return {real + other.real, imaginary + other.imaginary}; }
    Complex operator-(const Complex& other) const { return {real - other.real, imaginary - other.imaginary}; }
    Complex operator*(const Complex& other) const {
        return {real * other.real - imaginary * other.imaginary, real * other.imaginary + imaginary * other.real};
    }
    Complex conjugate() const { return {real, -imaginary}; }
};

/// The n-th roots of unity for half a turn, for each power of two n up to `size`, from place n / 2 on.
std::vector<Complex> rootsOfUnity(size_t size) {
    std::vector<Complex> roots(size);
    const size_t half = size / 2;
    for (size_t i = 0; i < half; ++i) {
        if (i > half / 2) {
            roots[half + i] = {-roots[size - i].real, roots[size - i].imaginary};
        } else {
            const double angle = std::numbers::pi * static_cast<double>(i) / static_cast<double>(half);
            roots[half + i] = {std::cos(angle), std::sin(angle)};
        }
    }
    for (size_t i = half - 1; i > 0; --i)
        roots[i] = roots[2 * i];
    return roots;
}

/// Transforms, squares and transforms back, which leaves the values convolved with themselves, times their number.
/// Between the two transforms their order does not matter, so it is never put right.
void squareCyclically(Complex* values, size_t size, const Complex* allRoots) {
    if (size == 1) {
        *values = *values * *values;
        return;
    }

    const size_t half = size / 2;
    const Complex* roots = allRoots + half;
    Complex* upper = values + half;
    for (size_t i = 0; i < half; ++i) {
        const Complex difference = values[i] - upper[i];
        values[i] = values[i] + upper[i];
        upper[i] = difference * roots[i];
    }
    squareCyclically(values, half, allRoots);
    squareCyclically(upper, half, allRoots);
    for (size_t i = 0; i < half; ++i) {
        const Complex turned = upper[i] * roots[i].conjugate();
        upper[i] = values[i] - turned;
        values[i] = values[i] + turned;
    }
}

double euclideanNorm(const std::vector<double>& values) {
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
}

} // namespace

double fourierWork(qint64 size) {
    const auto padded = static_cast<double>(std::bit_ceil(static_cast<quint64>(size)));
    return padded * (50 + 3.5 * std::log2(padded));
}

// The imaginary part of (left + i right)² is 2 left right. Both are scaled to length 1, so the noise is known.
std::vector<double> fourierConvolution(const std::vector<double>& left, const std::vector<double>& right) {
    constexpr double noise = 2e-15;
    std::vector<double> result(left.size() + right.size() - 1);
    const double leftNorm = euclideanNorm(left);
    const double rightNorm = euclideanNorm(right);
    if (leftNorm == 0 || rightNorm == 0)
        return result;

    std::vector<Complex> values(std::bit_ceil(std::max<size_t>(2, result.size())));
    for (size_t i = 0; i < left.size(); ++i)
        values[i].real = left[i] / leftNorm;
    for (size_t i = 0; i < right.size(); ++i)
        values[i].imaginary = right[i] / rightNorm;
    squareCyclically(values.data(), values.size(), rootsOfUnity(values.size()).data());

    for (size_t i = 0; i < result.size(); ++i) {
        const double scaled = values[i].imaginary / static_cast<double>(2 * values.size());
        result[i] = scaled > noise ? scaled * leftNorm * rightNorm : 0;
    }
    return result;
}

} // namespace chancery::dice
