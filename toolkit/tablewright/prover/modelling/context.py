"""All that laying a graph works from, and what it lays with."""

from typing import NamedTuple

from tablewright.program.model import Program
from tablewright.prover.modelling.graph import GraphBuilder, Wording
from tablewright.prover.modelling.likely import Likely
from tablewright.prover.modelling.links import Links
from tablewright.prover.modelling.tracing import Tracer
from tablewright.prover.modelling.translating import Translator
from tablewright.prover.modelling.variables import Variables
from tablewright.prover.modelling.watchers import Watchers


class ModellingContext(NamedTuple):
    program: Program
    tracer: Tracer
    translator: Translator
    variables: Variables
    likely: Likely
    wording: Wording
    graph: GraphBuilder
    links: Links
    watchers: Watchers
