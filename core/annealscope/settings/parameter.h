#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace annealscope {

class Domain;
struct Settings;

/// Marks English text for the application's translators.
[[nodiscard]] constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

enum class Setting : std::uint8_t {
    Seed,
    Reads,
    Sweeps,
    SweepsPerBeta,
    Beta,
    Weight,
    Penalty,
    Target,
    Threads,
    TimeLimit,
    ShownSolutions
};

struct Limit {
    double least = 0;
    double most = 0;

    [[nodiscard]] constexpr bool admits(double value) const { return value >= least && value <= most; }
};

struct Choice {
    const char* name;
    const char* title;
    const char* help = "";
};

/// Reads and writes one member of the settings as a number. A choice or a switch counts from 0.
struct Accessor {
    enum class Type : std::uint8_t { Whole, Real, OptionalReal, OptionalWhole, Choice, Switch };

    Type type = Type::Real;
    std::function<std::optional<double>(const Settings&)> get;
    std::function<void(Settings&, std::optional<double>)> set;

    [[nodiscard]] bool isOptional() const { return type == Type::OptionalReal || type == Type::OptionalWhole; }
    [[nodiscard]] bool isWhole() const { return type == Type::Whole || type == Type::OptionalWhole; }

    /// `access` is a pointer to the member, or a generic lambda that returns a reference to it.
    template <class Access>
    [[nodiscard]] static Accessor of(Access access)
    {
        using Value = std::remove_cvref_t<std::invoke_result_t<Access, Settings&>>;
        if constexpr (std::is_same_v<Value, std::optional<double>>) {
            return {Type::OptionalReal, access,
                    [access](Settings& settings, Value value) { std::invoke(access, settings) = value; }};
        } else if constexpr (std::is_same_v<Value, std::optional<int>>) {
            return {Type::OptionalWhole, access, [access](Settings& settings, std::optional<double> value) {
                        std::invoke(access, settings) = value ? Value(static_cast<int>(*value)) : Value();
                    }};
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

/// One row of the table of settings. Flags, the experiment file, the settings panel and validation follow from it.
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
    /// Null for every problem.
    std::function<bool(const Domain&)> needs{};
    /// The first version of the experiment file that has it.
    int fileVersion = 1;
    /// What a SettingsFault calls it. That enum is closed, so parameterOutOfRange() is what names a newer row.
    Setting setting = Setting::Seed;
    /// The place in Method of the method that has it. Under another its field must not be touched.
    std::optional<std::size_t> method{};
    /// Left empty it is chosen from the model, and not just absent.
    bool isChosenIfUnset = false;
    /// Every method has it stored, but only annealing goes by it.
    bool isOfAnnealing = false;

    [[nodiscard]] bool isPartOf(const Settings& settings) const;
    [[nodiscard]] bool appliesTo(const Domain& domain, const Settings& settings) const;
    [[nodiscard]] std::optional<double> defaultValue() const;
};

/// The table. The method comes before its own settings. A schedule and a start state are not
/// single numbers, and have no row.
[[nodiscard]] const std::vector<Parameter>& parameters();
/// Methods may share a name, so this is the row that the settings have. Null if there is none.
[[nodiscard]] const Parameter* parameterIn(const Settings& settings, std::string_view name);
/// The first of that name. Throws std::invalid_argument if there is none.
[[nodiscard]] const Parameter& parameterNamed(const std::string& name);

} // namespace annealscope
