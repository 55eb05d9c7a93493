#pragma once

#include <unordered_set>

#include "editor/document/document.hpp"
#include "editor/editing/copies.hpp"

namespace scrim::editor {

/// What the user has in hand: items of the stage, and a place in the inspector.
class Selection {
public:
    enum class Page { Look, Item, Camera };
    using Items = std::vector<stage::ItemRef>;

    /// An item, or one part of its model.
    struct Pointed {
        stage::ItemRef item;
        std::optional<int> part;
    };

    explicit Selection(Document& document) : document_(document) {}

    Page page = Page::Look;
    /// A Key::path() that the inspector is about to unfold and scroll to.
    std::string valueToReveal;
    bool focusSearch = false;
    /// While it is set, the next click on the picture gives it that pixel's colour.
    std::function<void(Color)> eyedropper;
    /// What the pointer rests on in a list. The list sets it in each pass, and the picture takes it to highlight.
    std::optional<Pointed> pointed;

    /// In the order that they were chosen. Always ones that the stage has.
    Items items() const;
    /// The last chosen.
    std::optional<stage::ItemRef> item() const;
    bool contains(stage::ItemRef item) const;
    /// That item if it is a character, else the view target: whom a panel speaks of.
    std::optional<std::size_t> subject() const;

    /// These turn the inspector to the selection too, if it `inspects`. Nothing turns it back to the look.
    void select(std::optional<stage::ItemRef> item, bool inspects = true);
    void selectAll(const Items& items, bool inspects = true);
    void extend(const Items& more);
    void toggle(stage::ItemRef item);
    /// Adds every item that uses the file of a selected one.
    void extendToCopies();
    /// Shows a look's value in the inspector.
    void reveal(std::string path);
    /// Stays with the same items when an edit, an undo or a reload moves the lists about, and takes up new models.
    void follow();

    /// If the selection is bare lights and one other item: that item.
    std::optional<stage::ItemRef> carrier() const;

    // Each is one step of undo.
    void duplicate(CopyStep step = CopyStep::Along);
    void remove();
    /// About the upright through the selection's middle.
    void turn(float degrees, double time);
    /// Makes the bare lights ride on the carrier(), which alone stays selected.
    void attachLights(double time);
    void edit(std::string label, const std::function<void(stage::Item&, stage::Role)>& change,
              std::string_view mergeKey = {});
    void add(std::string label, stage::Role role, const stage::Item& added);

private:
    Document& document_;
    Items items_;
    std::unordered_set<std::uint64_t> ids_;      ///< Of `items_`, by stage::idOf().
    std::shared_ptr<const stage::Scene> scene_;  ///< That `items_` are of.
    std::uint64_t opened_ = 0;
};

}  // namespace scrim::editor
