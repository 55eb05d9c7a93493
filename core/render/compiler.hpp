#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "gl/program.hpp"

namespace scrim::render {

/// Has the driver compile side by side all the programs that a drawing lacks. Which those are is only known by going
/// through the drawing, so its first run may turn into a rehearsal.
class Compiler {
public:
    explicit Compiler(const gl::Api& gl);

    /// Runs `draw`. From the first program that is lacking on, programs are only started and nothing is drawn. Then it
    /// returns false: what was drawn or cached meanwhile is worthless, and it is all to be drawn again, outside this.
    bool attempt(const std::function<void()>& draw);
    bool isRehearsing() const { return rehearsing_; }

    /// Calls `start` unless a program has been started under that key. It gives nothing within attempt(), and else
    /// waits. Throws scrim::Error if the driver refuses the program.
    std::optional<gl::Program> compile(const std::string& key, const std::function<gl::StartedProgram()>& start);

private:
    std::map<std::string, gl::StartedProgram> started_;
    bool attempting_ = false;
    bool rehearsing_ = false;
};

}  // namespace scrim::render
