#pragma once

#include "ui/worlds/file/TemplateFile.h"

class QWidget;

namespace chancery::ui {

/// The affinity of every pair of templates, as a grid in which a digit is typed.
QWidget* createNeighbourMatrix(TemplateDocument& document);

} // namespace chancery::ui
