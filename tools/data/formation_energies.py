"""Prints every fourth of pymatgen's measured formation energies as CSV, in eV per atom."""

import gzip
import json
from importlib.resources import files

from pymatgen.core import Composition

source = files("pymatgen.analysis.compatibility") / "exp_compounds.json.gz"

print("formula,formation_energy")
for compound in json.loads(gzip.decompress(source.read_bytes()))[::4]:
    formula = compound["formula"]
    print(f"{formula},{compound['exp energy'] / Composition(formula).num_atoms:.4f}")
