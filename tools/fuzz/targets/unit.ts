import assert from "node:assert/strict";
import {
  canonicalPolymerSmiles,
  canonicalSmiles,
  type Fingerprint,
  polymerFingerprint,
} from "@matgpr/fingerprints";
import { type Grammar, sentence } from "../generate.ts";
import type { Target } from "../target.ts";

const GRAMMAR: Grammar = {
  start: ["‹end›‹chain›‹end›", "‹end›‹chain›C(‹end›)‹side›", "*=C‹chain›C=*", "*=C/‹chain›/C=*"],
  end: ["*", "*", "*", "[*]", "[*:1]", "[3*]"],
  chain: ["‹link›", "‹link›‹chain›"],
  link: [
    ..."C CC O N S C(=O) C=C C#C /C=C/ /C=C\\ C(F)(F) [Si](C)(C) [13CH2] C([2H])([H])".split(" "),
    ..."c1ccc(cc1) c1ccc(s1) c1cc([nH]c1) C1CCC(CC1) C1CC2CC1C(C2) [N+](C)(C) N=P(Cl)(Cl)".split(
      " ",
    ),
    ..."C(‹side›) [C@H](‹side›) [C@@H](‹side›) N(‹side›)".split(" "),
  ],
  side: ["C", "Cl", "C#N", "c2ccccc2", "C(=O)OC", "C(=O)[O-].[Na+]", "‹link›‹side›"],
};

export const unit: Target<Fingerprint> = {
  generate: (random) => sentence(random, GRAMMAR),
  read: (text) => polymerFingerprint(text),
  async check({ values, canonical }, text) {
    assert(values.every(Number.isFinite), "A feature is not finite");
    assert(!canonical.includes("*"), "The ring has an end");
    const respelt = await canonicalPolymerSmiles(await canonicalSmiles(text));
    // Without labels on its ends, a unit may lose its stereo marks when RDKit respells it.
    assert(/[@/\\]/.test(text) || respelt === canonical, "Another spelling gives another ring");
  },
};
