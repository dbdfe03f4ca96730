#pragma once

#include "core/common/Sheet.h"
