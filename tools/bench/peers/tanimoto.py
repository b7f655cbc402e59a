"""NumPy's quickest exact Tanimoto matrix: counts are whole numbers, so single precision loses nothing."""

import json
import sys

import numpy as np
from timing import timed

rows = json.load(sys.stdin)
bits = np.zeros((len(rows), int(sys.argv[1])), dtype=np.float32)
for row, ones in zip(bits, rows):
    row[ones] = 1


def tanimoto():
    common = bits @ bits.T
    counts = common.diagonal()
    return np.divide(common, counts[:, None] + counts - common, dtype=np.float64)


print(json.dumps([dict(name="NumPy", seconds=timed(tanimoto)[0])]))
