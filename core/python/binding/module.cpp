#include "solving.h"

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

namespace annealscope::python {
namespace {

namespace nb = nanobind;
using namespace nb::literals;
/// Nothing in here calls back into Python.
using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

void bindModel(nb::module_& module)
{
    module.attr("GREATEST_BOUND") = IntegerProgram::greatestBound;
    module.attr("WIDEST_RANGE") = IntegerProgram::widestRange;
    module.attr("GREATEST_COEFFICIENT") = IntegerProgram::greatestCoefficient;
    module.def("common_unit", &commonUnitOf, "values"_a, "The greatest number that divides them all, if any does.");
    module.def("implied_bounds", &impliedBoundsOf, "bounds"_a, "rows"_a, WithoutGil(),
               "Whole bounds, narrowed by the hard rows where they are too far apart.");
    nb::class_<Model>(module, "Model", "A QUBO, or an integer program, without its labels.")
        .def(nb::init<const Terms&, const Vector<const int>&>(), "terms"_a, "start_order"_a, WithoutGil())
        .def(nb::init<const Terms&, const Vector<const int>&, const Vector<const int>&,
                      const std::vector<std::pair<double, double>>&, const std::vector<Row>&>(),
             "objective"_a, "least"_a, "most"_a, "stated"_a, "rows"_a, WithoutGil())
        .def_prop_ro("bits", &Model::bits)
        .def("families", [](const Model& model) { return model.domain()->statement.families; })
        .def("allowances", &Model::allowances)
        .def("decode", &Model::decode, "states"_a, "values"_a.noconvert(), WithoutGil())
        .def("encode", &Model::encode, "values"_a, "states"_a.noconvert(), WithoutGil());
}

void bindRequest(nb::module_& module)
{
    module.attr("GREATEST_BETA") = limits::beta.most;
    module.attr("MOST_READS") = static_cast<int>(limits::reads.most);
    module.attr("MOST_THREADS") = static_cast<int>(limits::threads.most);
    nb::class_<Request>(module, "Request", "Settings, by the names of the command line's flags.")
        .def(nb::init<const Model&>(), "model"_a)
        .def_rw("has_sweeps", &Request::hasSweeps)
        .def("limit", &Request::limit, "name"_a)
        .def("choices", &Request::choices, "name"_a)
        .def("set", &Request::set, "name"_a, "value"_a.none())
        .def(
            "set_weights",
            [](Request& request, std::map<std::string, double> weights) {
                request.settings.formulation.weights = std::move(weights);
            },
            "weights"_a)
        .def("weights", [](const Request& request) { return request.settings.formulation.weights; })
        .def("set_curve", &Request::setCurve, "is_geometric"_a, "ends"_a.none())
        .def("set_betas", &Request::setBetas, "betas"_a)
        .def("schedule", &Request::schedule)
        .def("values", [](const Request& request) { return valuesOf(request.settings); });
}

template <class Value>
void bindFilling(nb::class_<Sampling>& sampling, nb::class_<Replay>& replay)
{
    sampling.def("sample", &Sampling::sample<Value>, "values"_a.noconvert(), "energies"_a.noconvert(), "threads"_a,
                 "control"_a, WithoutGil());
    replay.def("record", &Replay::record<Value>, "sweeps"_a, "values"_a.noconvert(), "table"_a.noconvert(), "control"_a,
               WithoutGil());
}

void bindSampling(nb::module_& module)
{
    nb::class_<Control>(module, "Control", "What the waiting thread shares with the one that works.")
        .def(nb::init<>())
        .def("stop", [](Control& control) { control.stop.request_stop(); })
        .def_prop_ro("finished_reads", [](const Control& control) { return control.finishedReads.load(); });
    nb::class_<Replay> replay(module, "Replay", "One read at its start state.");
    replay.def("columns", &Replay::columns).def("outcome", &Replay::outcome);
    nb::class_<Sampling> sampling(module, "Sampling", "A run that is ready to be sampled.");
    sampling
        .def(nb::init<const Model&, const Request&, const std::optional<Matrix<const std::uint8_t>>&, const Control&>(),
             "model"_a, "request"_a, "starts"_a.none(), "control"_a, WithoutGil())
        .def("replay", &Sampling::replay, "read"_a, "control"_a, WithoutGil())
        .def("diagnose", &Sampling::diagnose, "measures"_a, "threads"_a, "control"_a, WithoutGil())
        .def("model", &Sampling::model, WithoutGil())
        .def("settings", &Sampling::settings)
        .def("weights", &Sampling::weights)
        .def("default_beta_range", &Sampling::defaultBetaRange)
        .def("ladder", &Sampling::ladder)
        .def("swap_rates", &Sampling::swapRates);
    bindFilling<std::int8_t>(sampling, replay);
    bindFilling<int>(sampling, replay);
    module.attr("LEAST_SECONDS") = limits::timeLimit.least;
    module.attr("MOST_SECONDS") = limits::timeLimit.most;
    module.def("search", &searchFor, "model"_a, "request"_a, "time_limit"_a, "threads"_a, "control"_a, WithoutGil());
    module.def("check", &check, "model"_a, "time_limit"_a.none(), "control"_a, WithoutGil());
}

} // namespace
} // namespace annealscope::python

NB_MODULE(_core, module)
{
    module.doc() = "The binding of AnnealScope's core. It is private to the package.";
    // A traceback that is kept until the end holds these objects, which is no leak.
    nanobind::set_leak_warnings(false);
    annealscope::python::bindModel(module);
    annealscope::python::bindRequest(module);
    annealscope::python::bindSampling(module);
}
