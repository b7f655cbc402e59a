"""Times pymatgen on the structure files named as arguments."""
import json
import sys
import warnings

import numpy as np
from pymatgen.core import Structure
from pymatgen.symmetry.analyzer import SpacegroupAnalyzer
from timing import timed


def describe(path):
    cell = SpacegroupAnalyzer(Structure.from_file(path), 0.01).get_primitive_standard_structure()
    return [
        *np.sort(np.log(cell.lattice.abc)),
        *np.sort(np.cos(np.radians(cell.lattice.angles))),
        np.log(cell.volume / cell.composition.num_atoms),
        cell.density,
    ]


warnings.simplefilter("ignore")
seconds, _ = timed(lambda: [describe(path) for path in sys.argv[1:]])
print(json.dumps([{"name": "pymatgen", "seconds": seconds}]))
