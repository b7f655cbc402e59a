"""Prints each space-group setting that spglib knows, with the images of one general position."""
import json

import spglib

settings = []
for hall_number in range(1, 531):
    group = spglib.get_spacegroup_type(hall_number)
    operators = spglib.get_symmetry_from_database(hall_number)
    positions = (operators["rotations"] @ [0.113, 0.297, 0.061] + operators["translations"]) % 1
    suffix = f" :{group.choice[0]}" if group.choice[:1] in ("1", "2", "H", "R") else ""
    symbol = group.international_full + suffix
    settings.append(
        {
            "number": group.number,
            "hall": group.hall_symbol,
            "symbol": symbol,
            "axis": group.choice.lstrip("-")[:1],
            # With the double glide e, two settings can have one symbol. It then means the first.
            "isAmbiguous": any(other["symbol"] == symbol for other in settings),
            "positions": positions.tolist(),
        }
    )
print(json.dumps(settings))
