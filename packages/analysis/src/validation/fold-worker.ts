// The worker that threads.ts starts. The root package and the command put theirs, which knows every part, in its place.
import { serveFolds } from "./serve.ts";

await serveFolds();
