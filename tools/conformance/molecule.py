"""Python RDKit's canonical SMILES, fingerprints and descriptors for a JSON list of SMILES on standard input."""

import json
import sys

from rdkit import Chem
from rdkit.Chem import Descriptors, MACCSkeys, rdFingerprintGenerator

smiles, descriptors = json.load(sys.stdin)
morgan = rdFingerprintGenerator.GetMorganGenerator(radius=2, fpSize=1024)
chiral = rdFingerprintGenerator.GetMorganGenerator(radius=3, fpSize=2048, includeChirality=True)


def describe(text):
    canonical = Chem.MolToSmiles(Chem.MolFromSmiles(text.strip()))
    mol = Chem.MolFromSmiles(canonical)
    return {
        "canonical": canonical,
        "morgan": dict.fromkeys(morgan.GetFingerprint(mol).GetOnBits(), 1),
        "rdkit": dict.fromkeys(Chem.RDKFingerprint(mol, fpSize=1024).GetOnBits(), 1),
        "maccs": dict.fromkeys(MACCSkeys.GenMACCSKeys(mol).GetOnBits(), 1),
        "counts": morgan.GetCountFingerprint(mol).GetNonzeroElements(),
        "chiralCounts": chiral.GetCountFingerprint(mol).GetNonzeroElements(),
        "descriptors": [getattr(Descriptors, name)(mol) for name in descriptors],
    }


json.dump([describe(text) for text in smiles], sys.stdout)
