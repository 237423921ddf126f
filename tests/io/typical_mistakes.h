#pragma once

#include "io/sheets/sheet.h"

namespace annealscope {

/// A wrong try at a task of the formulation lab, and some words of the hint that fits it.
struct TypicalMistake {
    int task = 0;
    const char* energy = "";
    const char* hint = "";
    const char* declarations = "";

    [[nodiscard]] QString textIn(const Exercise& exercise) const
    {
        return exercise.withFirstData(exercise.starter.section(QStringLiteral("minimize"), 0, 0) + declarations
                                      + "\nminimize energy: " + energy + ";\n");
    }
};

inline std::vector<TypicalMistake> typicalMistakes()
{
    return {
        {1, "x[1]*x[2] + x[1]*x[3] + x[2]*x[3]", "Choosing none"},
        {1, "x[1] + x[2] + x[3] - 1", "Choosing none"},
        {1, "(x[1] + x[2] + x[3] - 2)^2", "several"},
        {1, "(x[1] - 1)^2 + x[2] + x[3]", "alike"},
        {2, "(sum{i in 1..n} x[i] - 2)^2", "not their values"},
        {2, "sum{i in 1..n} x[i] - k", "Square the difference"},
        {2, "(sum{i in 1..n} x[i] - 1)^2", "compare the sum"},
        {3, "sum{p in Player} skill[p] * (2*red[p] - 1)", "Nobody is red"},
        {3, "(sum{p in Player} skill[p] * red[p])^2", "Nobody is red"},
        {3, "(sum{p in Player} skill[p] * red[p] - 16)^2", "not their values"},
        {3, "(sum{p in Player} (2*red[p] - 1))^2", "not their sizes"},
        {4, "sum{(u,v) in Edge} (x[u] - x[v])^2", "check the sign"},
        {4, "sum{(u,v) in Edge} x[u] * x[v]", "check the sign"},
        {4, "- sum{(u,v) in Edge} x[u] * (1 - x[v])", "four cases"},
        {5, "- sum{v in Vertex} x[v] + sum{(u,v) in Edge} x[u] * x[v]", "at a tie"},
        {5, "- sum{v in Vertex} x[v] - 2 * sum{(u,v) in Edge} x[u] * x[v]", "must raise"},
        {5, "sum{(u,v) in Edge} x[u] * x[v]", "More vertices"},
        {6, "sum{v in Vertex} x[v] + 2 * sum{(u,v) in Edge} x[u] * x[v]", "Which product"},
        {6, "sum{v in Vertex} x[v] + sum{(u,v) in Edge} (1 - x[u]) * (1 - x[v])", "the two tie"},
        {6, "sum{v in Vertex} x[v] + 2 * sum{(u,v) in Edge} (x[u] + x[v] - 1)^2", "both ends chosen"},
        {6, "sum{(u,v) in Edge} (1 - x[u]) * (1 - x[v])", "Fewer vertices"},
        {7, "sum{(u,v) in Edge, c in 1..colours} x[u,c] * x[v,c]", "for each vertex"},
        {7, "sum{v in Vertex} (sum{c in 1..colours} x[v,c] - 1)^2", "share a colour"},
        {8, "sum{w in Worker, j in Job} cost[w,j] * x[w,j] + 20 * sum{w in Worker} (sum{j in Job} x[w,j] - 1)^2",
         "A job has no worker"},
        {8, "sum{w in Worker, j in Job} cost[w,j] * x[w,j] + 20 * sum{j in Job} (sum{w in Worker} x[w,j] - 1)^2",
         "A worker has no job"},
        {8,
         "sum{w in Worker, j in Job} cost[w,j] * x[w,j] + sum{w in Worker} (sum{j in Job} x[w,j] - 1)^2 + sum{j in "
         "Job} (sum{w in Worker} x[w,j] - 1)^2",
         "left undone"},
        {8, "sum{w in Worker} (sum{j in Job} x[w,j] - 1)^2 + sum{j in Job} (sum{w in Worker} x[w,j] - 1)^2",
         "Add the costs"},
        {9, "sum{(u,v) in Edge} (x[u] - x[v])^2", "one side"},
        {9, "sum{(u,v) in Edge} (x[u] - x[v])^2 + (sum{v in Vertex} x[v] - card(Vertex)/2)^2", "grows with the graph"},
        {9, "- sum{(u,v) in Edge} (x[u] - x[v])^2 + 20 * (sum{v in Vertex} x[v] - card(Vertex)/2)^2", "too many edges"},
        {10,
         "sum{s in 1..n-1, a in City, b in City} distance[a,b] * x[a,s] * x[b, s + 1] + 50 * sum{a in City} (sum{s in "
         "1..n} x[a,s] - 1)^2 + 50 * sum{s in 1..n} (sum{a in City} x[a,s] - 1)^2",
         "leg back"},
        {10,
         "sum{s in 1..n, a in City, b in City} distance[a,b] * x[a,s] * x[b, s mod n + 1] + 50 * sum{s in 1..n} (sum{a "
         "in City} x[a,s] - 1)^2",
         "two families"},
        {10,
         "sum{s in 1..n, a in City, b in City} distance[a,b] * x[a,s] * x[b, s mod n + 1] + sum{a in City} (sum{s in "
         "1..n} x[a,s] - 1)^2 + sum{s in 1..n} (sum{a in City} x[a,s] - 1)^2",
         "Leaving a city out"},
        {11, "- sum{i in Item} value[i] * take[i] + 99 * (sum{i in Item} weight[i] * take[i] - capacity)^2",
         "Without slack"},
        {11, "- sum{i in Item} value[i] * take[i] + 99 * (sum{i in Item} weight[i] * take[i] - s - capacity)^2",
         "overweight", "var s integer, >= 0, <= capacity;"},
        {11, "- sum{i in Item} value[i] * take[i] + 99 * (sum{i in Item} weight[i] * take[i] + 2*s - capacity)^2",
         "cannot reach", "var s integer, >= 0, <= 6;"},
        {11,
         "- sum{i in Item} value[i] * take[i] + 99 * (sum{i in Item} weight[i] * take[i] + sum{k in 1..capacity} s[k] "
         "- capacity)^2",
         "far fewer", "var s{1..capacity} binary;"},
        {12, "sum{s in Site} cost[s] * build[s] + 10 * sum{t in Town} (sum{s in Site: t in Reach[s]} build[s] - 1)^2",
         "Without slack"},
        {12,
         "sum{s in Site} cost[s] * build[s] + 10 * sum{t in Town} (sum{s in Site: t in Reach[s]} build[s] - 1 + "
         "e[t])^2",
         "stand in for a site", "var e{Town} integer, >= 0, <= 2;"},
        {12,
         "sum{s in Site} cost[s] * build[s] + 10 * sum{t in Town} (sum{s in Site: t in Reach[s]} build[s] - 1 - "
         "e[t])^2",
         "must reach 2", "var e{Town} binary;"},
        {13, "sum{c in 1..m} prod{l in Clause[c]} (if l > 0 then x[l] else 1 - x[-l])", "when a literal fails"},
        {13, "sum{c in 1..m} (sum{l in Clause[c]} (if l > 0 then x[l] else 1 - x[-l]) - 2)^2", "as good as three"},
        {14, "p*q - n", "too small or too large"},
        {14, "(p*q - 143)^2", "not their values"},
        {14, "(p - 11)^2 + (q - 13)^2", "Either factor"},
        {15, "sum{i in 1..3} cost[i] * x[i] + together * y * x[3]", "cheats", "var y binary;"},
        {15, "sum{i in 1..3} cost[i] * x[i] + together * y * x[3] + x[1]*x[2] - 2*x[1]*y - 2*x[2]*y + 3*y", "cheats",
         "var y binary;"},
        {15, "sum{i in 1..3} cost[i] * x[i] + together * y * x[3] + 10 * (y - x[1]*x[2])^2", "product of three",
         "var y binary;"},
    };
}

} // namespace annealscope
