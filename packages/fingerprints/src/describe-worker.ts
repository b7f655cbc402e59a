// A worker thread's program: describes the materials that compute.ts sends it.
import workerpool from "workerpool";
import { compositionDescriptor } from "./composition/index.ts";
import { crystalDescriptor } from "./crystal/index.ts";
import type { Descriptor, DescriptorSettings } from "./descriptor.ts";
import { smilesDescriptor } from "./molecule/index.ts";
import { attempt, type Outcome } from "./outcome.ts";

const DESCRIPTORS: Readonly<Record<string, (settings: never) => Descriptor>> = {
  composition: compositionDescriptor,
  crystal: crystalDescriptor,
  molecule: smilesDescriptor,
  polymer: smilesDescriptor,
};

workerpool.worker({
  async describeAll(settings: DescriptorSettings, inputs: readonly string[]): Promise<Outcome[]> {
    const describe = await DESCRIPTORS[settings.kind](settings as never).load();
    return inputs.map((input) => attempt(describe, input));
  },
});
