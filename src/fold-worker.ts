// A worker thread's program. The build puts it in the place of the analysis package's, which knows fewer parts.
import { serveFolds } from "@matgpr/analysis";
import { allParts } from "./parts.ts";

await serveFolds(allParts());
