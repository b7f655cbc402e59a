import { matern, sum, white } from "@matgpr/kernels";
import { average, range, seededRandom } from "@matgpr/linalg";
import { it } from "vitest";
import { gp } from "../src/index.ts";
import { expectClose } from "./data.ts";

const { uniform } = seededRandom(1);
const rows = (count, reach) => range(count).map(() => [reach * uniform(), uniform()]);

it("gives an average the mean of the joint means and of the joint covariances", async () => {
  const x = rows(20, 1);
  const fitted = await gp({ kernel: sum(matern(), white()) }).fit(
    x,
    x.map(([a, b]) => Math.sin(5 * a) + b),
  );
  const [{ latent }] = fitted.fit.posterior.components;
  const { points } = await fitted.encode(rows(150, 3));
  const [{ mean, latentVariance }, joint] = [latent.average(points), latent.joint(points, false)];
  expectClose(
    [...mean, ...latentVariance],
    [average(joint.mean), average(joint.covariance.data)],
    1e-10,
  );
});
