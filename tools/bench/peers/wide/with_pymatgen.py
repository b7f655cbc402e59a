"""pymatgen reads each structure. It finds the standard primitive cell, or the bonds and their order parameters."""

import numpy as np
from order import Trial, write_csv
from pymatgen.core import Structure
from pymatgen.symmetry.analyzer import SpacegroupAnalyzer
from scipy.special import sph_harm_y


def lattice(structure):
    cell = SpacegroupAnalyzer(structure, 0.01).get_primitive_standard_structure()
    return [
        *np.sort(np.log(cell.lattice.abc)),
        *np.sort(np.cos(np.radians(cell.lattice.angles))),
        np.log(cell.volume / cell.composition.num_atoms),
        cell.density,
    ]


def environment(structure):
    """In NumPy on pymatgen's list of neighbours, which is far faster than matminer's site fingerprints."""
    sites, others, images, distances = structure.get_neighbor_list(6.5)
    shells = np.histogram(distances, np.arange(0.75, 6.5, 0.5))[0] / len(structure)
    nearest = np.full(len(structure), np.inf)
    np.minimum.at(nearest, sites, distances)
    bonds = distances < 1.3 * nearest[sites]
    sites, lengths = sites[bonds], distances[bonds]
    fractions = structure.frac_coords
    x, y, z = structure.lattice.get_cartesian_coords(fractions[others[bonds]] + images[bonds] - fractions[sites]).T
    member = (sites == np.arange(len(structure))[:, None]).astype(float)
    counts = member.sum(1)
    by_site = [counts, member @ lengths / counts]
    for degree in (2, 3, 4, 6):
        harmonics = sph_harm_y(degree, np.arange(-degree, degree + 1)[:, None], np.arccos(np.clip(z / lengths, -1, 1)), np.arctan2(y, x))
        by_site.append(np.linalg.norm(harmonics @ member.T, axis=0) / counts * np.sqrt(4 * np.pi / (2 * degree + 1)))
    return [*np.mean(by_site, 1), *np.std(by_site, 1), *shells]


def featurize(order):
    texts = order.table().structure
    describe = dict(lattice=lattice, environment=environment)[order.options["structure"]]

    def run():
        return [describe(Structure.from_str(text, "cif" if "_cell_length_a" in text else "poscar")) for text in texts]

    return Trial(run, write_csv)


TASKS = dict(featurize=featurize)
