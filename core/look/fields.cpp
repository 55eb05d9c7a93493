// The table. After changing a row, run `scrim schema` and `scrim schema --markdown` to renew presets/look.schema.json
// and docs/look-reference.md.
#include "look/fields.hpp"

#include <type_traits>

namespace scrim::look {
namespace {

template <class Values, class Type>
Values holderOfMember(Type Values::*);

/// The silhouette's fields are all reached through its style, which is all that a group has.
template <class Values>
using Erased = std::conditional_t<std::is_base_of_v<SilhouetteStyle, Values>, SilhouetteStyle, Values>;

/// Completes a row with what its member pointer tells.
template <auto member>
constexpr Field row(Field field) {
    using Values = decltype(holderOfMember(member));
    using Type = std::remove_reference_t<decltype(std::declval<Values&>().*member)>;
    using Stored = std::conditional_t<std::is_enum_v<Type>, int, Type>;

    field.kind = std::is_enum_v<Type>          ? FieldKind::Choice
                 : std::is_same_v<Type, bool>  ? FieldKind::Switch
                 : std::is_same_v<Type, int>   ? FieldKind::Whole
                 : std::is_same_v<Type, Color> ? FieldKind::Color
                                               : FieldKind::Number;
    field.perGroup = std::is_same_v<Values, SilhouetteStyle>;
    if (field.slider.min == field.slider.max) field.slider = field.valid;
    field.get = [](const void* values) -> FieldValue {
        return static_cast<Stored>(static_cast<const Values*>(static_cast<const Erased<Values>*>(values))->*member);
    };
    field.set = [](void* values, FieldValue value) {
        static_cast<Values*>(static_cast<Erased<Values>*>(values))->*member =
            static_cast<Type>(std::get<Stored>(value));
    };
    return field;
}

template <auto member>
constexpr Section alwaysOn(Section section) {
    section.values = [](Look& look) -> void* { return &(look.*member); };
    return section;
}

template <auto member>
constexpr Section switchable(Section section) {
    using Values = typename std::remove_reference_t<decltype(std::declval<Look&>().*member)>::value_type;
    section.values = [](Look& look) -> void* {
        auto& values = look.*member;
        return values ? static_cast<Erased<Values>*>(&*values) : nullptr;
    };
    section.reset = [](Look& look, bool on) { look.*member = on ? std::optional<Values>(Values{}) : std::nullopt; };
    return section;
}

constexpr Range share{0, 1};
constexpr Range circle{0, 360};
constexpr Range metres{0, 100'000};

// Choices stand in the order of their enumerators.
constexpr Choice characterChoices[] = {{"ViewTarget", "View target"},
                                       {"All", "All", "Enemies show through walls too."}};
constexpr Choice whereChoices[] = {{"hidden", "Hidden"}, {"seen", "Seen"}, {"everywhere", "Everywhere"}};
constexpr Choice blendChoices[] = {{"normal", "Normal"}, {"add", "Add"}, {"multiply", "Multiply"}};
constexpr Choice patternChoices[] = {
    {"solid", "Solid"}, {"checker", "Checker"}, {"stripes", "Stripes"}, {"dots", "Dots"}};
constexpr Choice focusChoices[] = {{"distance", "Distance"}, {"tiltShift", "Tilt-shift"}};
constexpr Choice toneChoices[] = {
    {"none", "None"}, {"pbrNeutral", "Khronos PBR Neutral"}, {"aces", "ACES"}, {"agx", "AgX"}};

using Style = SilhouetteStyle;

// clang-format off
constexpr Field silhouetteFields[] = {
    row<&Style::fillColor>({.key = "fillColor", .label = "Fill colour",
        .help = "The hidden part's colour. No light or fog touches it; tone mapping and the grade do.",
        .opacityKey = "fillOpacity"}),
    row<&Style::fillOpacity>({.key = "fillOpacity", .label = "Fill opacity",
        .help = "How far the fill covers what hides the character.",
        .valid = share, .blending = Blending::Fades}),
    row<&Style::fillDetail>({.key = "fillDetail", .label = "Fill detail",
        .help = "Shades the fill by the character's texture, so that features stay recognisable. 0 is flat.",
        .valid = share}),
    row<&Style::outlineColor>({.key = "outlineColor", .label = "Outline colour",
        .help = "The colour of the line round the hidden part.",
        .opacityKey = "outlineOpacity"}),
    row<&Style::outlineOpacity>({.key = "outlineOpacity", .label = "Outline opacity",
        .help = "How far the outline covers what lies under it.",
        .valid = share, .blending = Blending::Fades}),
    row<&Style::outlineWidth>({.key = "outlineWidth", .label = "Outline width",
        .help = "In logical pixels, so it looks the same at any display density. 0 is no outline.",
        .unit = "px", .valid = {0, 256}, .slider = {0, 16},
        .warnAbove = 8, .warning = "a wide outline costs more to draw, and swallows a small character"}),
    row<&Style::minHiddenShare>({.key = "minHiddenShare", .label = "Min. hidden share",
        .help = "How much of the character must be hidden before the silhouette comes on.",
        .valid = share}),
    row<&LookCharacterSilhouette::characters>({.key = "characters", .label = "Characters",
        .help = "Who shows a silhouette, unless a group or the game says otherwise: the character that the player "
                "views, or everyone.",
        .choices = characterChoices}),

    row<&Style::fillWhere>({.key = "fillWhere", .label = "Fill where",
        .help = "Which of the character's pixels are filled. Only the hidden ones wait until enough is hidden.",
        .choices = whereChoices, .heading = "Fill style"}),
    row<&Style::fillBlend>({.key = "fillBlend", .label = "Fill blend",
        .help = "Normal paints over the picture, add glows, and multiply darkens it like a shadow on a curtain.",
        .choices = blendChoices}),
    row<&Style::fillPattern>({.key = "fillPattern", .label = "Fill pattern",
        .help = "Cuts the fill, so that teams differ in more than hue.",
        .choices = patternChoices}),
    row<&Style::patternSize>({.key = "patternSize", .label = "Pattern size",
        .help = "The size of a check, stripe or dot. It scales as the outline does.",
        .unit = "px", .valid = {1, 64}, .slider = {1, 16}}),

    row<&Style::rimColor>({.key = "rimColor", .label = "Rim colour",
        .help = "The colour of the x-ray glow.",
        .opacityKey = "rimStrength", .heading = "Rim glow"}),
    row<&Style::rimStrength>({.key = "rimStrength", .label = "Rim strength",
        .help = "Adds a glow where the surface turns away from the camera, whatever the fill's opacity.",
        .valid = {0, 16}, .slider = {0, 8}, .blending = Blending::Fades}),
    row<&Style::rimPower>({.key = "rimPower", .label = "Rim power",
        .help = "The higher it is, the closer the glow keeps to the edge.",
        .valid = {0.25F, 16}, .logarithmic = true}),

    row<&Style::outlineWhere>({.key = "outlineWhere", .label = "Outline where",
        .help = "Which of the character's pixels are outlined. Everywhere is a selection outline, always on top.",
        .choices = whereChoices, .heading = "Outline style"}),
    row<&Style::outlineSoftness>({.key = "outlineSoftness", .label = "Outline softness",
        .help = "The outer share of the width over which the outline fades.",
        .valid = share}),
    row<&Style::outlineIntensity>({.key = "outlineIntensity", .label = "Outline intensity",
        .help = "Scales the outline's colour past white, so that bloom catches it.",
        .valid = {0, 16}, .slider = {0, 8}}),
    row<&Style::mergeOutlines>({.key = "mergeOutlines", .label = "Merge outlines",
        .help = "Selected characters of one style count as one shape, with one contour."}),
    row<&Style::smoothEdges>({.key = "smoothEdges", .label = "Smooth edges",
        .help = "Anti-aliases the edges of the fill and the outline. Pixel-perfect cameras ignore it."}),

    row<&Style::occluderGap>({.key = "occluderGap", .label = "Occluder gap",
        .help = "How far in front of the character something must be to hide it.",
        .unit = "m", .valid = {0, 10}, .slider = {0, 2}, .heading = "Timing and distance"}),
    row<&Style::holdSeconds>({.key = "holdSeconds", .label = "Hold time",
        .help = "How long the character must stay hidden, or in sight, before the silhouette switches. Raise it to "
                "stop flashing.",
        .unit = "s", .valid = {0, 5}, .slider = {0, 2}}),
    row<&Style::fadeSeconds>({.key = "fadeSeconds", .label = "Fade time",
        .help = "How long the silhouette takes to fade in and out.",
        .unit = "s", .valid = {0, 5}, .slider = {0, 2}}),
    row<&Style::maxDistance>({.key = "maxDistance", .label = "Max. distance",
        .help = "Fades out characters farther from the camera than this. 0 is no limit.",
        .unit = "m", .valid = {0, 1e9F}, .slider = {0, 200}, .blending = Blending::Limit}),
};

constexpr Field lightingFields[] = {
    row<&LookLighting::sunColor>({.key = "sunColor", .label = "Sun colour",
        .help = "The colour of the light that casts shadows."}),
    row<&LookLighting::sunIntensity>({.key = "sunIntensity", .label = "Sun intensity",
        .help = "1 takes a white, matt surface that faces the sun to white.",
        .valid = {0, 100}, .slider = {0, 5}}),
    row<&LookLighting::sunAzimuth>({.key = "sunAzimuth", .label = "Sun azimuth",
        .help = "The sun stands toward +Z at 0 and toward +X at 90.",
        .unit = "deg", .valid = {-360, 360}, .slider = {-180, 180}, .blending = Blending::Angle}),
    row<&LookLighting::sunElevation>({.key = "sunElevation", .label = "Sun elevation",
        .help = "The sun's height above the horizon.",
        .unit = "deg", .valid = {-90, 90}, .slider = {0, 90}}),
    row<&LookLighting::shadowStrength>({.key = "shadowStrength", .label = "Shadow strength",
        .help = "How much of the sun a shadow takes away.",
        .valid = share}),
    row<&LookLighting::shadowSoftness>({.key = "shadowSoftness", .label = "Shadow softness",
        .help = "Blurs the edges of shadows.",
        .valid = share}),

    row<&LookLighting::skyColor>({.key = "skyColor", .label = "Sky colour",
        .help = "Ambient light from above.", .heading = "Ambient light"}),
    row<&LookLighting::groundColor>({.key = "groundColor", .label = "Ground colour",
        .help = "Ambient light from below."}),
    row<&LookLighting::skyIntensity>({.key = "skyIntensity", .label = "Sky intensity",
        .help = "Scales the ambient light, and so sets how bright shadows are.",
        .valid = {0, 100}, .slider = {0, 2}}),
    row<&LookLighting::ambientOcclusion>({.key = "ambientOcclusion", .label = "Ambient occlusion",
        .help = "Darkens the ambient light in corners and under things.",
        .valid = share}),
    row<&LookLighting::emissiveScale>({.key = "emissiveScale", .label = "Emissive scale",
        .help = "Scales every glowing material, so that windows light up at night.",
        .valid = {0, 100}, .slider = {0, 10}}),

    row<&LookLighting::localLightScale>({.key = "localLightScale", .label = "Light scale",
        .help = "Scales every point and spot light, such as torches and lamps. 0 puts them out.",
        .valid = {0, 1000}, .slider = {0, 4}, .heading = "Local lights"}),

    row<&LookLighting::zenithColor>({.key = "zenithColor", .label = "Zenith colour",
        .help = "The backdrop overhead. It lights nothing.", .heading = "Backdrop"}),
    row<&LookLighting::horizonColor>({.key = "horizonColor", .label = "Horizon colour",
        .help = "The backdrop at the horizon."}),
};

constexpr Field fogFields[] = {
    row<&LookFog::color>({.key = "color", .label = "Colour",
        .help = "What distant things fade to.",
        .opacityKey = "opacity"}),
    row<&LookFog::density>({.key = "density", .label = "Density",
        .help = "How quickly the fog thickens with distance.",
        .unit = "/m", .valid = {0, 10}, .slider = {0, 0.2F}}),
    row<&LookFog::start>({.key = "start", .label = "Start",
        .help = "Nothing nearer to the camera than this is fogged.",
        .unit = "m", .valid = metres, .slider = {0, 100}}),
    row<&LookFog::opacity>({.key = "opacity", .label = "Opacity",
        .help = "The most that the fog can cover.",
        .valid = share, .blending = Blending::Fades}),
    row<&LookFog::heightFalloff>({.key = "heightFalloff", .label = "Height falloff",
        .help = "Thins the fog with height, so that it lies on the ground. 0 is even.",
        .unit = "/m", .valid = {0, 10}, .slider = {0, 2}}),
};

constexpr Field depthOfFieldFields[] = {
    row<&LookDepthOfField::mode>({.key = "mode", .label = "Mode",
        .help = "Blurs by distance from the focus, or outside a band across the frame, which makes a miniature.",
        .choices = focusChoices}),
    row<&LookDepthOfField::blurRadius>({.key = "blurRadius", .label = "Blur radius",
        .help = "The widest blur, in logical pixels.",
        .unit = "px", .valid = {0, 64}, .slider = {0, 24}, .blending = Blending::Fades}),
    row<&LookDepthOfField::followViewTarget>({.key = "followViewTarget", .label = "Follow view target",
        .help = "Keeps the view target sharp, in place of the focus distance or the band's centre."}),
    row<&LookDepthOfField::focusDistance>({.key = "focusDistance", .label = "Focus distance",
        .help = "From the camera to what is sharpest.",
        .unit = "m", .valid = metres, .slider = {0, 100}, .heading = "By distance"}),
    row<&LookDepthOfField::focusRange>({.key = "focusRange", .label = "Focus range",
        .help = "How much stays sharp on either side of the focus.",
        .unit = "m", .valid = metres, .slider = {0, 30}}),
    row<&LookDepthOfField::focusFalloff>({.key = "focusFalloff", .label = "Focus falloff",
        .help = "The distance beyond the sharp range over which the blur grows.",
        .unit = "m", .valid = {0.01F, metres.max}, .slider = {0.1F, 50}}),
    row<&LookDepthOfField::bandCenter>({.key = "bandCenter", .label = "Band centre",
        .help = "0 is the frame's top, 1 its bottom.",
        .valid = share, .heading = "Tilt-shift"}),
    row<&LookDepthOfField::bandHeight>({.key = "bandHeight", .label = "Band height",
        .help = "The share of the frame's height that stays sharp.",
        .valid = share}),
    row<&LookDepthOfField::bandFalloff>({.key = "bandFalloff", .label = "Band falloff",
        .help = "The share of the height, above and below the band, over which the blur grows.",
        .valid = {0.01F, 1}}),
};

constexpr Field bloomFields[] = {
    row<&LookBloom::intensity>({.key = "intensity", .label = "Intensity",
        .help = "How much light spills from bright things.",
        .valid = {0, 10}, .slider = {0, 2}, .blending = Blending::Fades}),
    row<&LookBloom::threshold>({.key = "threshold", .label = "Threshold",
        .help = "The brightness at which light starts to spill. 1 is white.",
        .valid = {0, 100}, .slider = {0, 4}}),
    row<&LookBloom::radius>({.key = "radius", .label = "Radius",
        .help = "0 is a tight halo, 1 a wide haze.",
        .valid = share}),
};

constexpr Field gradeFields[] = {
    row<&LookGrade::exposure>({.key = "exposure", .label = "Exposure",
        .help = "Each stop doubles the light, before tone mapping.",
        .unit = "stops", .valid = {-16, 16}, .slider = {-4, 4}}),
    row<&LookGrade::contrast>({.key = "contrast", .label = "Contrast",
        .help = "Spreads tones away from middle grey. 1 leaves them as they are.",
        .valid = {0, 4}, .slider = {0.5F, 2}}),
    row<&LookGrade::saturation>({.key = "saturation", .label = "Saturation",
        .help = "0 is grey, and 1 leaves colours as they are.",
        .valid = {0, 4}, .slider = {0, 2}}),
    row<&LookGrade::temperature>({.key = "temperature", .label = "Temperature",
        .help = "-1 is cool, 1 warm.",
        .valid = {-1, 1}}),
    row<&LookGrade::tint>({.key = "tint", .label = "Tint",
        .help = "-1 is green, 1 magenta.",
        .valid = {-1, 1}}),
    row<&LookGrade::vignette>({.key = "vignette", .label = "Vignette",
        .help = "Darkens the frame toward its corners.",
        .valid = share}),

    row<&LookGrade::shadowsHue>({.key = "shadowsHue", .label = "Shadows hue",
        .help = "The colour that the darkest tones lean toward: 0 is red, 120 green and 240 blue.",
        .unit = "deg", .valid = circle, .blending = Blending::Hue, .heading = "Shadows"}),
    row<&LookGrade::shadowsAmount>({.key = "shadowsAmount", .label = "Shadows amount",
        .help = "How far the darkest tones lean toward their hue. 0 leaves them as they are.",
        .valid = share}),
    row<&LookGrade::shadowsBrightness>({.key = "shadowsBrightness", .label = "Shadows brightness",
        .help = "Darkens or lightens the darkest tones.",
        .valid = {-1, 1}}),

    row<&LookGrade::midtonesHue>({.key = "midtonesHue", .label = "Midtones hue",
        .help = "The colour that the middle tones lean toward: 0 is red, 120 green and 240 blue.",
        .unit = "deg", .valid = circle, .blending = Blending::Hue, .heading = "Midtones"}),
    row<&LookGrade::midtonesAmount>({.key = "midtonesAmount", .label = "Midtones amount",
        .help = "How far the middle tones lean toward their hue. 0 leaves them as they are.",
        .valid = share}),
    row<&LookGrade::midtonesBrightness>({.key = "midtonesBrightness", .label = "Midtones brightness",
        .help = "Darkens or lightens the middle tones.",
        .valid = {-1, 1}}),

    row<&LookGrade::highlightsHue>({.key = "highlightsHue", .label = "Highlights hue",
        .help = "The colour that the lightest tones lean toward: 0 is red, 120 green and 240 blue.",
        .unit = "deg", .valid = circle, .blending = Blending::Hue, .heading = "Highlights"}),
    row<&LookGrade::highlightsAmount>({.key = "highlightsAmount", .label = "Highlights amount",
        .help = "How far the lightest tones lean toward their hue. 0 leaves them as they are.",
        .valid = share}),
    row<&LookGrade::highlightsBrightness>({.key = "highlightsBrightness", .label = "Highlights brightness",
        .help = "Darkens or lightens the lightest tones.",
        .valid = {-1, 1}}),
};

constexpr Field outputFields[] = {
    row<&Look::toneMapping>({.key = "toneMapping", .label = "Tone mapping",
        .help = "How light brighter than white is brought onto the screen. PBR Neutral keeps colours truest, ACES is "
                "punchy, and AgX is soft.",
        .choices = toneChoices}),
    row<&Look::antiAliasing>({.key = "antiAliasing", .label = "Anti-aliasing",
        .help = "Smooths edges in the finished picture."}),
    row<&Look::postProcessing>({.key = "postProcessing", .label = "Post-processing",
        .help = "Off, there is no blur, bloom, tone mapping or grade, and the game draws the silhouette itself."}),
};

constexpr Section allSections[] = {
    switchable<&Look::characterSilhouette>({"characterSilhouette", "Character silhouette",
        "Draws the hidden part of a character over what hides it.", silhouetteFields}),
    alwaysOn<&Look::lighting>({"lighting", "Lighting", "The sun, the sky and the backdrop.", lightingFields}),
    switchable<&Look::fog>({"fog", "Fog", "Fades distant things. It never touches the silhouette.", fogFields}),
    switchable<&Look::depthOfField>({"depthOfField", "Depth of field",
        "Blurs what is out of focus. The silhouette stays sharp.", depthOfFieldFields}),
    switchable<&Look::bloom>({"bloom", "Bloom", "Makes bright things glow, the silhouette too.", bloomFields}),
    alwaysOn<&Look::grade>({"grade", "Grade", "The colour of the finished picture.", gradeFields}),
    {"", "Output", "Values that stand at the top level of a preset.", outputFields,
        [](Look& look) -> void* { return &look; }},
};
// clang-format on

}  // namespace

std::span<const Section> sections() {
    return allSections;
}

}  // namespace scrim::look
