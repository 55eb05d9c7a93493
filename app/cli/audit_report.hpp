// What the audit of one pair found, in each form in which it is told.
#pragma once

#include <string>

#include "analysis/audit.hpp"
#include "json/value.hpp"

namespace scrim::cli {

std::string findingsText(const analysis::Audit& audit);
json::Value findingsJson(const analysis::Audit& audit);

}  // namespace scrim::cli
