"""Canonical SMILES and a fingerprint, row by row."""

import numpy as np
from order import Trial, write_csv
from rdkit import Chem, DataStructs, RDLogger
from rdkit.Chem import Descriptors, MACCSkeys, rdFingerprintGenerator

RDLogger.DisableLog("rdApp.*")
BITS = 1024
DESCRIPTORS = "MolWt MolLogP TPSA NumHAcceptors NumHDonors NumRotatableBonds RingCount FractionCSP3 HeavyAtomCount MolMR"
END_AND_NEIGHBOUR = Chem.MolFromSmarts("[#0]~*")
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


def maccs(mol):
    keys = np.zeros(167, np.uint8)
    DataStructs.ConvertToNumpyArray(MACCSkeys.GenMACCSKeys(mol), keys)
    return keys


READERS = dict(smiles=Chem.MolFromSmiles, polymer=cyclic_trimer)
FINGERPRINTS = dict(
    morgan=morgan.GetFingerprintAsNumPy,
    morgan_counts=morgan.GetCountFingerprintAsNumPy,
    rdkit=rdFingerprintGenerator.GetRDKitFPGenerator(fpSize=BITS).GetFingerprintAsNumPy,
    maccs=maccs,
    descriptors=lambda mol: [getattr(Descriptors, name)(mol) for name in DESCRIPTORS.split()],
)


def featurize(texts, kind, fingerprint):
    mols = filter(None, map(READERS[kind], texts))
    values, canonical = zip(*((FINGERPRINTS[fingerprint](mol), Chem.MolToSmiles(mol)) for mol in mols))
    return np.array(values), canonical


def featurize_task(order):
    table = order.table()
    return Trial(
        lambda: [featurize(table[kind], kind, fingerprint) for kind, fingerprint in order.options.items()],
        lambda columns, path: write_csv(np.vstack([values for values, _ in columns]), path),
    )


TASKS = dict(featurize=featurize_task)
