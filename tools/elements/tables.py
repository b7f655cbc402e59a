"""Prints, as JSON, the element data of pymatgen and matminer. Gaps are null."""

import json
import math
import warnings
from importlib.metadata import version

from matminer.featurizers.composition import ElementProperty
from matminer.utils.data import MagpieData
from pymatgen.core import Element

warnings.simplefilter("ignore")  # pymatgen warns of every gap.

ELEMENTS = [Element.from_Z(number) for number in range(1, 119)]
# pymatgen has no electron configurations past rutherfordium.
CONFIGURED = ELEMENTS[:104]
# These tables hold a list for each element.
LISTS = {"OxidationStates", "IonizationEnergies"}


def number(value):
    return None if value is None or math.isnan(value) else float(value)


def valence(element, orbital):
    """Electrons outside the noble-gas core, from a configuration such as [Ar].3d5.4s1."""
    shells = [shell for shell in element.electronic_structure.split(".") if shell[0] != "["]
    return sum(int(shell[2:]) for shell in shells if shell[1] == orbital)


PROPERTIES = {
    "atomic_number": lambda element: element.Z,
    "atomic_mass": lambda element: element.atomic_mass,
    "X": lambda element: element.X,
    "atomic_radius": lambda element: element.atomic_radius,
    "row": lambda element: element.row,
    "column": lambda element: element.group,
    **{f"{orbital}_val": lambda element, orbital=orbital: valence(element, orbital) for orbital in "spdf"},
}

magpie = MagpieData(impute_nan=False).all_elemental_props
tables = {
    "versions": {package: version(package) for package in ("pymatgen", "matminer")},
    "symbols": [element.symbol for element in ELEMENTS],
    "masses": [float(element.atomic_mass) for element in ELEMENTS],
    "pymatgen": {name: [number(read(element)) for element in CONFIGURED] for name, read in PROPERTIES.items()},
    "magpie": {
        name: [number(magpie[name][element.symbol]) for element in ELEMENTS] for name in sorted(set(magpie) - LISTS)
    },
    "magpiePreset": ElementProperty.from_preset("magpie").features,
}
print(json.dumps(tables))
