#pragma once

#include <string>

#include "editor/document/document.hpp"
#include "editor/widgets/fields.hpp"

namespace scrim::editor {

/// Edits made while the button is held join into one step of undo.
inline std::string_view mergedWhileDragging(std::string_view key) {
    return ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ui::tookTypedText() ? key : std::string_view();
}

/// Rows that edit a copy of part of the stage, and remember which of them changed it.
class Form {
public:
    template <class Number>
    bool number(std::string_view label, Number& value, const ui::NumberStyle& style) {
        return note(label, ui::numberRow(label, value, style));
    }
    bool vector(std::string_view label, glm::vec3& value, float dragStep, std::string_view help = {}) {
        return note(label, ui::vectorRow(label, value, dragStep, help));
    }
    bool toggle(std::string_view label, bool& value, std::string_view help = {}) {
        return note(label, ui::toggleRow(label, value, help));
    }
    bool color(std::string_view label, glm::vec3& value, std::string_view help = {}) {
        return note(label, ui::colorRow(label, value, help));
    }
    template <class Enum>
    bool choice(std::string_view label, std::initializer_list<std::string_view> options, Enum& value,
                std::string_view help = {}) {
        return note(label, ui::enumRow(label, options, value, help));
    }

    /// For any other widget. Returns `changed`.
    bool note(std::string_view label, bool changed) {
        if (changed) changed_ = label;
        return changed;
    }

    /// Runs `store`, to put the copy back, if anything changed it.
    void commit(Document& document, const std::function<void(stage::Stage&)>& store) const {
        if (!changed_.empty()) document.editStage(changed_, store, mergedWhileDragging(changed_));
    }

private:
    std::string changed_;
};

}  // namespace scrim::editor
