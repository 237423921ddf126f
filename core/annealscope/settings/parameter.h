#pragma once

#include "annealscope/settings/limits.h"
#include "annealscope/settings/settings.h"

#include <functional>

namespace annealscope {

struct Choice {
    const char* name;
    const char* title;
    const char* help = "";
};

/// Reads and writes one setting as a number. A choice is its place among the choices, and a switch is 0 or 1.
struct Accessor {
    enum class Type : std::uint8_t { Whole, Real, OptionalReal, OptionalWhole, Choice, Switch };

    Type type = Type::Real;
    std::function<std::optional<double>(const Settings&)> get;
    std::function<void(Settings&, std::optional<double>)> set;
    bool isOfMethod = false;

    [[nodiscard]] bool isOptional() const { return type == Type::OptionalReal || type == Type::OptionalWhole; }
    [[nodiscard]] bool isWhole() const { return type == Type::Whole || type == Type::OptionalWhole; }

    /// For one of a method's own settings. With no `usual` value it is optional.
    [[nodiscard]] static Accessor ofMethod(const std::string& name, Type type, std::optional<double> usual = {});

    /// `access` is a pointer to the member, or a generic lambda that returns a reference to it.
    template <class Access>
    [[nodiscard]] static Accessor of(Access access)
    {
        using Value = std::remove_cvref_t<std::invoke_result_t<Access, Settings&>>;
        if constexpr (std::is_same_v<Value, std::optional<double>>) {
            return {Type::OptionalReal, access,
                    [access](Settings& settings, Value value) { std::invoke(access, settings) = value; }};
        } else {
            return {std::is_enum_v<Value>         ? Type::Choice
                    : std::is_same_v<Value, bool> ? Type::Switch
                    : std::is_integral_v<Value>   ? Type::Whole
                                                  : Type::Real,
                    [access](const Settings& settings) { return static_cast<double>(std::invoke(access, settings)); },
                    [access](Settings& settings, std::optional<double> value) {
                        std::invoke(access, settings) = static_cast<Value>(value.value());
                    }};
        }
    }
};

/// What a scan's default range is worked out from.
struct ModelScales {
    BetaRange betas;
    int variables = 0;
    int layers = 1;
};

/// Describes one setting. Its flag, its key in a file, its field in the window, its validation and its scan all
/// follow from this.
struct Parameter {
    /// Where the window shows it.
    enum class Place : std::uint8_t { Common, Rare, ModelPage };

    std::string name; ///< The flag; with underscores, the file's key.
    const char* title;
    const char* help;
    Accessor field;
    Limit limit{0, 1};
    std::vector<Choice> choices{};
    Place place = Place::Common;
    /// The problems that it means something for. Null for all.
    std::function<bool(const Domain&)> needs{};
    /// False if other settings switch this one off. Null if none can.
    std::function<bool(const Settings&)> isInEffect{};
    bool isChosenIfUnset = false; ///< Left empty it is chosen from the model, and not just absent.
    /// How a message names it at the start of a sentence. Null for its title.
    const char* noun = nullptr;
    /// The default ends of a scan. If it is null, the model's range of betas is used.
    std::function<std::pair<double, double>(const ModelScales&)> scanRange{};
    std::string family{}; ///< The family of constraints that it weights, if it is such a weight.
    std::string dial{};   ///< The Dial that it turns, if it is one. It then changes the problem, and no setting.

    std::string_view method{}; ///< The method that declares it. The table fills this in.

    /// True if its value is in the MethodChoice, so that it exists only while its method is chosen.
    [[nodiscard]] bool isOwn() const { return field.isOfMethod; }
    /// True if the settings hold a value for it.
    [[nodiscard]] bool isPartOf(const Settings& settings) const { return !isOwn() || method == settings.method.name; }
    /// True if its value makes a difference to a run.
    [[nodiscard]] bool appliesTo(const Domain& domain, const Settings& settings) const;
    [[nodiscard]] std::optional<double> defaultValue() const { return field.get({}); }
};

/// The weight of one family. `usual` is what it has where none is set; with nothing, it then goes by the penalty.
[[nodiscard]] Parameter weightParameter(const std::string& family, std::optional<double> usual = {});

} // namespace annealscope
