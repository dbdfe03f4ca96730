#pragma once

#include <QtGlobal>

#include <vector>

namespace chancery::dice {

/// The work of `fourierConvolution` for a result of this size, in the units of `Budget`.
double fourierWork(qint64 size);

/// The convolution of two lists of probabilities by the fast Fourier transform. Results that cannot be told from its
/// rounding noise, about 10⁻¹⁵ of the greatest, are 0.
std::vector<double> fourierConvolution(const std::vector<double>& left, const std::vector<double>& right);

} // namespace chancery::dice
