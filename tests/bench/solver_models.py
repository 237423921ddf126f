"""Seeded models with constraints, of shapes that people bring, written as the files that they would have."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator
from pathlib import Path

Terms = Iterable[tuple[float, str]]


def _sum(terms: Terms) -> str:
    return "".join(f" {coefficient:+g} {name}\n" for coefficient, name in terms)


def _lp(costs: Terms, rows: Iterable[tuple[Terms, str]]) -> str:
    """Over bits, each of which stands in `costs`."""
    every = list(costs)
    body = "".join(f" row{place}:{_sum(terms)} {bound}\n" for place, (terms, bound) in enumerate(rows))
    names = "".join(f" {name}\n" for _, name in every)
    return f"Minimize\n{_sum(every)}Subject To\n{body}Binary\n{names}End\n"


def _places(source: random.Random, count: int) -> list[tuple[int, int]]:
    return [(source.randrange(1000), source.randrange(1000)) for _ in range(count)]


def set_cover(source: random.Random, sets: int) -> str:
    rows = [([(1, f"x{each}") for each in source.sample(range(sets), 20)], ">= 1") for _ in range(sets // 5)]
    return _lp([(source.randint(1, 100), f"x{each}") for each in range(sets)], rows)


def knapsacks(source: random.Random, items: int) -> str:
    weights = [[source.randint(1, 1000) for _ in range(items)] for _ in range(10)]
    costs = [(-sum(row[item] for row in weights) // 10 - source.randint(0, 500), f"x{item}") for item in range(items)]
    rows = [([(weight, f"x{item}") for item, weight in enumerate(row)], f"<= {sum(row) // 4}") for row in weights]
    return _lp(costs, rows)


def facilities(source: random.Random, sites: int, customers: int) -> str:
    here, there = _places(source, sites), _places(source, customers)
    pairs = list(itertools.product(range(customers), range(sites)))
    costs = [(source.randint(1200, 2500), f"open{site}") for site in range(sites)]
    costs += [(round(math.dist(there[who], here[site])), f"x_{who}_{site}") for who, site in pairs]
    rows = [([(1, f"x_{who}_{site}") for site in range(sites)], "= 1") for who in range(customers)]
    return _lp(costs, rows + [([(1, f"x_{who}_{site}"), (-1, f"open{site}")], "<= 0") for who, site in pairs])


def tight_assignment(source: random.Random, agents: int, jobs: int) -> str:
    loads = {(job, agent): source.randint(5, 25) for job in range(jobs) for agent in range(agents)}
    costs = [(111 - 4 * load + source.randint(-10, 10), f"x_{job}_{agent}") for (job, agent), load in loads.items()]
    rows = [([(1, f"x_{job}_{agent}") for agent in range(agents)], "= 1") for job in range(jobs)]
    for agent in range(agents):
        terms = [(loads[job, agent], f"x_{job}_{agent}") for job in range(jobs)]
        rows.append((terms, f"<= {int(0.8 * sum(load for load, _ in terms) / agents)}"))
    return _lp(costs, rows)


def set_partition(source: random.Random, items: int, sets: int) -> str:
    held = [source.sample(range(items), source.randint(2, 6)) for _ in range(sets)] + [[each] for each in range(items)]
    costs = [(source.randint(20, 60) + 10 * len(own) if len(own) > 1 else 200, f"x{at}") for at, own in enumerate(held)]
    rows = [([(1, f"x{at}") for at, own in enumerate(held) if item in own], "= 1") for item in range(items)]
    return _lp(costs, rows)


def independent_set(source: random.Random, vertices: int) -> str:
    edges = {tuple(sorted(source.sample(range(vertices), 2))) for _ in range(4 * vertices)}
    rows = [([(1, f"x{end}") for end in edge], "<= 1") for edge in sorted(edges)]
    return _lp([(-1, f"x{vertex}") for vertex in range(vertices)], rows)


def tour(source: random.Random, cities: int) -> str:
    lines = "".join(f"{city + 1} {x} {y}\n" for city, (x, y) in enumerate(_places(source, cities)))
    return f"TYPE : TSP\nDIMENSION : {cities}\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n{lines}EOF\n"


def write_models(folder: Path) -> Iterator[Path]:
    source = random.Random(1)
    for name, text in (
        ("cover.lp", set_cover(source, 1000)),
        ("knapsacks.lp", knapsacks(source, 100)),
        ("facilities.lp", facilities(source, 20, 60)),
        ("assignment.lp", tight_assignment(source, 8, 40)),
        ("partition.lp", set_partition(source, 40, 500)),
        ("independent.lp", independent_set(source, 300)),
        ("tour.tsp", tour(source, 100)),
    ):
        (folder / name).write_text(text, encoding="utf-8")
        yield folder / name
