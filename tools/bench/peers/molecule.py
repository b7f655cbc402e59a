"""Canonical SMILES and Morgan bits, row by row. Standard input: {"molecule": [...], "polymer": [...]}."""

import json
import sys

import numpy as np
from rdkit import Chem, RDLogger
from rdkit.Chem import rdFingerprintGenerator
from timing import timed

RDLogger.DisableLog("rdApp.*")
BITS = 1024
morgan = rdFingerprintGenerator.GetMorganGenerator(radius=2, fpSize=BITS)


def cyclic_trimer(smiles):
    unit = Chem.MolFromSmiles(smiles)
    ends = unit.GetSubstructMatches(END_AND_NEIGHBOUR) if unit else ()
    if len(ends) != 2:
        return None
    (head, first), (tail, last) = ends
    size = unit.GetNumAtoms()
    order = unit.GetBondBetweenAtoms(head, first).GetBondType()
    ring = Chem.RWMol(Chem.CombineMols(Chem.CombineMols(unit, unit), unit))
    ring.BeginBatchEdit()
    for copy in range(3):
        ring.AddBond(copy * size + last, (copy + 1) % 3 * size + first, order)
        ring.RemoveAtom(copy * size + head)
        ring.RemoveAtom(copy * size + tail)
    ring.CommitBatchEdit()
    Chem.SanitizeMol(ring)
    return ring


END_AND_NEIGHBOUR = Chem.MolFromSmarts("[#0]~*")
READERS = {"molecule": Chem.MolFromSmiles, "polymer": cyclic_trimer}


def featurize(kind, column):
    values = np.full((len(column), BITS), np.nan)
    canonical = []
    for row, smiles in enumerate(column):
        mol = READERS[kind](smiles)
        canonical.append(mol and Chem.MolToSmiles(mol))
        if mol:
            values[row] = morgan.GetFingerprintAsNumPy(mol)
    return values, canonical


columns = json.load(sys.stdin)
seconds, _ = timed(lambda: [featurize(kind, column) for kind, column in columns.items()])
json.dump([{"name": "RDKit", "seconds": seconds}], sys.stdout)
