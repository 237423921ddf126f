#pragma once

#include "annealscope/mathprog/mistake.h"
#include "model/document/document.h"
#include "model/jobs/background.h"

namespace annealscope {

/// Turns what is typed into the document's problem, on a worker. A text with a mistake leaves the problem as it was.
class Compiler : public Observable {
    Q_OBJECT

public:
    explicit Compiler(Document& document);

    /// That of the text as it is now, once that is known.
    [[nodiscard]] const std::optional<mathprog::Remark>& mistake() const { return m_mistake; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    /// The next edit starts it again.
    void stop();
    void poll();

private:
    struct Built {
        std::shared_ptr<const Problem> problem;
        Settings settings;
    };
    using Outcome = std::variant<Built, mathprog::Remark>;

    void followDocument();

    Document& m_document;
    Setup m_tried;
    std::optional<mathprog::Remark> m_mistake;
    Background<Outcome> m_job;
};

} // namespace annealscope
