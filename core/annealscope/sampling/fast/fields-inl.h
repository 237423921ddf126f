// The ways in which an EstimatingBatch keeps the fields of its 64 reads. Each class has a row of 64 lanes for every
// variable or rule, and these functions:
//   rows()                          the rows themselves
//   clear()                         sets the rows as if all variables were off
//   flip(variable, turnOn, turnOff) updates the rows; the two words have a bit for each lane that flips
//   level(variable, lane, on)       one lane's level, exactly as ScalarChain computes it
//   levels(variable, lane, on)      a vector of levels, from that lane on; bit 0 of `on` is that lane's
//   scaled(variable, lane, on, k)   a vector of k * field, whose relative error is small from -40 to 40
// Where Highway has no vectors of double, as in WebAssembly, level() does the work of levels().

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// Loads as many lanes as a vector of `Wide` has, and widens them to 32-bit integers.
template <class Wide, class Lane>
HWY_INLINE auto loadAsIntegers(const Lane* lanes)
{
    const auto loaded = hn::Load(hn::Rebind<Lane, Tag<Wide>>(), lanes);
    if constexpr (std::is_same_v<Lane, std::int32_t>)
        return loaded;
    else
        return hn::PromoteTo(hn::Rebind<std::int32_t, Tag<Wide>>(), loaded);
}

#if HWY_HAVE_FLOAT64
template <class Lane>
HWY_INLINE Vector<double> loadAsDoubles(const Lane* lanes)
{
    return hn::PromoteTo(Tag<double>(), loadAsIntegers<double>(lanes));
}
#endif

/// Adds each link's step to its target's row in the lanes that turn on, and takes it off in those
/// that turn off. Stretches of a row in which nothing flips are left alone.
template <class Lane, class Links>
HWY_INLINE void addSteps(Lane* rows, const Links& links, std::uint64_t turnOn, std::uint64_t turnOff)
{
    constexpr int stretch =
        std::min<int>({wordReads, (sizeof(Lane) == 4 ? 64 : 128) / sizeof(Lane), 4 * lanesOf<Lane>});
    using Change = decltype(changeOf<Lane>(0, 0));
    const hn::DFromV<Change> wide;
    const Tag<Lane> tag;
    for (int first = 0; first < wordReads; first += stretch) {
        if (stretch < wordReads && (((turnOn | turnOff) >> first) & lowBits(stretch)) == 0)
            continue;
        std::array<Change, stretch / lanesOf<Lane>> changes;
        for (int lane = 0; lane < stretch; lane += lanesOf<Lane>)
            changes[lane / lanesOf<Lane>] = changeOf<Lane>(turnOn >> (first + lane), turnOff >> (first + lane));
        for (const auto& [target, step] : links) {
            const Change steps = hn::BitCast(wide, hn::Set(Tag<std::remove_const_t<decltype(step)>>(), step));
            Lane* lanes = rows + static_cast<std::size_t>(target) * wordReads + first;
            for (const Change& change : changes) {
                const Change sum = hn::Add(hn::BitCast(wide, hn::Load(tag, lanes)), hn::Mul(change, steps));
                hn::Store(hn::BitCast(tag, sum), tag, lanes);
                lanes += lanesOf<Lane>;
            }
        }
    }
}

/// Computes scaled() from the levels. The linear term and the level may cancel, so they are added as doubles and only
/// then rounded to floats.
template <class Fields>
HWY_INLINE Vector<float> scaleLevels(const Fields& fields, const LaneModel& model, int variable, int lane,
                                     std::uint64_t on, double scale)
{
#if HWY_HAVE_FLOAT64
    const Tag<double> doubles;
    const hn::Half<Tag<float>> half;
    constexpr int next = lanesOf<double>;
    const auto linear = hn::Set(doubles, model.qubo().linear(variable));
    const auto unit = hn::Set(doubles, model.unit());
    const auto lower = hn::Add(linear, hn::Mul(unit, fields.levels(variable, lane, on)));
    const auto upper = hn::Add(linear, hn::Mul(unit, fields.levels(variable, lane + next, on >> next)));
    return hn::Combine(Tag<float>(), hn::DemoteTo(half, hn::Mul(upper, hn::Set(doubles, scale))),
                       hn::DemoteTo(half, hn::Mul(lower, hn::Set(doubles, scale))));
#else
    std::array<float, lanesOf<float>> scaled;
    for (int each = 0; each < lanesOf<float>; ++each)
        scaled[each] =
            static_cast<float>(model.field(variable, fields.level(variable, lane + each, (on >> each) & 1U)) * scale);
    return hn::LoadU(Tag<float>(), scaled.data());
#endif
}

/// For Kernel::Pairs8, Pairs16 and Pairs32. A lane holds a variable's level less the least level that it can have, so
/// that it is never negative.
template <class Lane>
class WholeFields {
public:
    explicit WholeFields(const LaneModel& model) : m_unit(model.unit()), m_rows(model.size())
    {
        for (int variable = 0; variable < model.size(); ++variable) {
            double least = 0;
            double most = 0;
            const std::size_t firstLink = m_links.size();
            for (const auto& [target, step] : model.links(variable)) {
                (step < 0 ? least : most) += step;
                const auto whole = static_cast<std::uint32_t>(static_cast<Lane>(static_cast<int>(step)));
                m_links.push_back({target, sizeof(Lane) == 2 ? whole * 0x0001'0001U : whole});
            }
            assert(most - least < (sizeof(Lane) == 2 ? 0x1p16 : 0x1p24)); // fits the lane, and a float holds it exactly
            const double pivot = std::clamp(std::round(-model.qubo().linear(variable) / m_unit), least, most);
            m_sites.push_back(
                {firstLink, m_links.size(), least, model.field(variable, pivot), static_cast<float>(pivot - least)});
        }
    }

    [[nodiscard]] auto& rows() { return m_rows; }

    void clear()
    {
        for (std::size_t variable = 0; variable < m_sites.size(); ++variable)
            std::fill_n(m_rows[variable], wordReads, static_cast<Lane>(-m_sites[variable].least));
    }

    HWY_INLINE void flip(int variable, std::uint64_t turnOn, std::uint64_t turnOff)
    {
        const Site& site = m_sites[variable];
        addSteps(m_rows[0], std::span(m_links.data() + site.firstLink, m_links.data() + site.endLink), turnOn, turnOff);
    }

    [[nodiscard]] double level(int variable, int lane, bool /*on*/) const
    {
        return m_sites[variable].least + m_rows[variable][lane];
    }

#if HWY_HAVE_FLOAT64
    [[nodiscard]] HWY_INLINE Vector<double> levels(int variable, int lane, std::uint64_t /*on*/) const
    {
        return hn::Add(hn::Set(Tag<double>(), m_sites[variable].least), loadAsDoubles(m_rows[variable] + lane));
    }
#endif

    /// The field is computed as the field at the pivot plus a multiple of the unit, so no large terms cancel in single
    /// precision. The limits keep the floats finite. The slope's limit is the greater, so that the sign stays right.
    [[nodiscard]] HWY_INLINE Vector<float> scaled(int variable, int lane, std::uint64_t /*on*/, double scale) const
    {
        const Tag<float> floats;
        const Site& site = m_sites[variable];
        const auto whole = loadAsIntegers<float>(m_rows[variable] + lane);
        const auto slope = hn::Min(hn::Set(floats, static_cast<float>(scale * m_unit)), hn::Set(floats, 1e9F));
        const auto atPivot = hn::Clamp(hn::Set(floats, static_cast<float>(scale * site.pivotField)),
                                       hn::Set(floats, -1e4F), hn::Set(floats, 1e4F));
        return hn::MulAdd(hn::Sub(hn::ConvertTo(floats, whole), hn::Set(floats, site.pivot)), slope, atPivot);
    }

private:
    struct WholeLink {
        int target;
        /// For lanes of 16 bits it is repeated in both halves, as a 32-bit word is the cheapest to spread over a
        /// vector.
        std::uint32_t step;
    };

    struct Site {
        std::size_t firstLink;
        std::size_t endLink;
        double least;
        double pivotField;
        float pivot; ///< The lane's value at which the field is nearest to zero.
    };

    double m_unit;
    std::vector<Site> m_sites;
    std::vector<WholeLink> m_links;
    Rows<Lane, wordReads> m_rows;
};

/// For Kernel::PairsReal. A lane holds a variable's level as a double.
class RealFields {
public:
    explicit RealFields(const LaneModel& model) : m_model(model), m_rows(model.size()) {}

    [[nodiscard]] auto& rows() { return m_rows; }
    void clear() { m_rows.clear(); }

    HWY_INLINE void flip(int variable, std::uint64_t turnOn, std::uint64_t turnOff)
    {
#if HWY_HAVE_FLOAT64
        addSteps(m_rows[0], m_model.links(variable), turnOn, turnOff);
#else
        for (std::uint64_t flipped = turnOn | turnOff; flipped != 0; flipped &= flipped - 1) {
            const int lane = std::countr_zero(flipped);
            const double change = (turnOn >> lane) & 1U ? 1 : -1;
            for (const auto& [target, step] : m_model.links(variable))
                m_rows[target][lane] += change * step;
        }
#endif
    }

    [[nodiscard]] double level(int variable, int lane, bool /*on*/) const { return m_rows[variable][lane]; }

#if HWY_HAVE_FLOAT64
    [[nodiscard]] HWY_INLINE Vector<double> levels(int variable, int lane, std::uint64_t /*on*/) const
    {
        return hn::Load(Tag<double>(), m_rows[variable] + lane);
    }
#endif

    [[nodiscard]] HWY_INLINE Vector<float> scaled(int variable, int lane, std::uint64_t on, double scale) const
    {
        return scaleLevels(*this, m_model, variable, lane, on, scale);
    }

private:
    const LaneModel& m_model;
    Rows<double, wordReads> m_rows;
};

/// For any model that counts rules. A lane holds a rule's count of members that are on, in a byte.
class RuleFields {
public:
    explicit RuleFields(const LaneModel& model) : m_model(model), m_rows(model.targetCount())
    {
        assert(model.countsRules());
    }

    [[nodiscard]] auto& rows() { return m_rows; }

    void clear() { m_rows.clear(); }

    HWY_INLINE void flip(int variable, std::uint64_t turnOn, std::uint64_t turnOff)
    {
        const Tag<std::uint8_t> bytes;
        for (int lane = 0; lane < wordReads; lane += lanesOf<std::uint8_t>) {
            const auto change = hn::Sub(hn::VecFromMask(bytes, maskOf(bytes, turnOff >> lane)),
                                        hn::VecFromMask(bytes, maskOf(bytes, turnOn >> lane)));
            for (const Link& link : m_model.links(variable)) {
                std::uint8_t* counts = m_rows[link.target] + lane;
                hn::Store(hn::Add(hn::Load(bytes, counts), change), bytes, counts);
            }
        }
    }

    [[nodiscard]] double level(int variable, int lane, bool on) const
    {
        double sum = 0;
        for (const auto& [rule, step] : m_model.links(variable))
            sum += step * (m_rows[rule][lane] - static_cast<int>(on));
        return sum;
    }

#if HWY_HAVE_FLOAT64
    [[nodiscard]] HWY_INLINE Vector<double> levels(int variable, int lane, std::uint64_t on) const
    {
        const Tag<double> doubles;
        const auto own = hn::IfThenElseZero(maskOf(doubles, on), hn::Set(doubles, 1));
        auto sum = hn::Zero(doubles);
        for (const auto& [rule, step] : m_model.links(variable))
            sum = hn::Add(sum, hn::Mul(hn::Set(doubles, step), hn::Sub(loadAsDoubles(m_rows[rule] + lane), own)));
        return sum;
    }
#endif

    [[nodiscard]] HWY_INLINE Vector<float> scaled(int variable, int lane, std::uint64_t on, double scale) const
    {
        return scaleLevels(*this, m_model, variable, lane, on, scale);
    }

private:
    const LaneModel& m_model;
    Rows<std::uint8_t, wordReads> m_rows;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
