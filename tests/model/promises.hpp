#pragma once

#include <string>

#include "model/model.hpp"

namespace scrim::test {

/// The first of model.hpp's promises that the model breaks, or nothing. It also poses the model in each of its clips.
std::string brokenPromise(const model::Model& model);

}  // namespace scrim::test
