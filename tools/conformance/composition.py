"""Prints the fractions that pymatgen, and the Magpie features that matminer, gives for each formula of a JSON job."""

import json
import sys

from matminer.featurizers.composition import ElementProperty
from pymatgen.core import Composition

job = json.load(sys.stdin)
magpie = ElementProperty.from_preset("magpie")
if "properties" in job:
    magpie = ElementProperty("magpie", job["properties"], job["statistics"])
compositions = [Composition.from_weights(Composition(text)) if job.get("basis") else Composition(text) for text in job["formulas"]]
rows = [
    {"fractions": one.fractional_composition.get_el_amt_dict(), "magpie": [float(value) for value in magpie.featurize(one)]}
    for one in compositions
]
json.dump(rows, sys.stdout)
