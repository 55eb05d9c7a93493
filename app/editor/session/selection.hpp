#pragma once

#include "editor/document/document.hpp"

namespace scrim::editor {

/// What the user has in hand: an item of the stage, and a place in the inspector.
class Selection {
public:
    enum class Page { Look, Item, Camera };

    explicit Selection(Document& document) : document_(document) {}

    Page page = Page::Look;
    /// A Key::path() that the inspector is about to unfold and scroll to.
    std::string valueToReveal;
    bool focusSearch = false;
    /// While it is set, the next click on the picture gives it that pixel's colour.
    std::function<void(Color)> eyedropper;

    /// Always one that the stage has.
    std::optional<stage::ItemRef> item() const { return item_ && document_.stage().has(*item_) ? item_ : std::nullopt; }
    /// The selected character, else the view target: whom a panel speaks of.
    std::optional<std::size_t> subject() const;

    /// Turns the inspector to it too, if it `inspects`. Nothing turns the inspector back to the look.
    void select(std::optional<stage::ItemRef> item, bool inspects = true);
    /// Shows a look's value in the inspector.
    void reveal(std::string path);
    /// Stays with the same item when an edit, an undo or a reload moves the lists about.
    void follow();

    // Each is one step of undo.
    void duplicate();
    void remove();
    void add(std::string label, stage::Role role, const stage::Item& added);

private:
    Document& document_;
    std::optional<stage::ItemRef> item_;
    std::shared_ptr<const stage::Scene> scene_;  ///< That `item_` is of.
    std::uint64_t opened_ = 0;
};

}  // namespace scrim::editor
