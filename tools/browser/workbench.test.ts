// What the workbench must withstand: long fits, reloads, bad files, no mouse and a small screen.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import tables from "../../packages/data/test/fixtures/tables.json" with { type: "json" };
import { openWorkbench } from "./workbench.ts";

const workbench = await openWorkbench();
afterAll(workbench.close);

const { path, write } = scratchFolder();
function file(name, content) {
  write(name, content);
  return join(path, name);
}
const rows = Array.from({ length: 12 }, (_, x) => `${x / 4},${Math.sin(x / 3).toFixed(3)}\n`).join(
  "",
);
const CURVE = file("curve.csv", `x,y\n${rows}`);

let visit;
const open = async (options) => (visit = await workbench.visit(options));
afterEach(async () => {
  await visit.page.context().close();
  expect(visit.problems).toEqual([]);
});

const heading = () => visit.page.getByRole("heading", { level: 1 }).innerText();
const alert = () => visit.page.getByRole("alert").innerText();

/** With one result typed into a batch. */
async function openWithBatch(options) {
  const { page, press, choose } = await open(options);
  await choose("Choose a file", CURVE);
  for (const button of ["Fit the model", "Choose next", "Generate candidates", "Suggest a batch"])
    await press(button);
  await page.getByLabel("y of experiment 1").fill("0.99");
  return visit;
}

it("answers during a fit of 1,000 rows, which can be cancelled and started again", async () => {
  const { page, press, idle } = await open({ isolated: true });
  await press("Concrete");
  const fit = () => page.getByRole("button", { name: "Fit the model" }).click();
  const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);

  await fit();
  await expect.poll(progress, { timeout: 60_000 }).toBeGreaterThan(0);
  await press("Cancel");
  expect(await heading()).toBe("concrete.csv");

  // The page's own thread has next to nothing to do, however busy the machine is.
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ScriptDuration",
    ).value;
  const [before, start] = [await scriptSeconds(), performance.now()];
  await fit();
  await page.getByRole("button", { name: "Model", exact: true }).click();
  expect(await heading()).toBe("No model yet");
  expect(await progress()).toBeLessThan(1);
  await idle();
  expect((await scriptSeconds()) - before).toBeLessThan((0.2 * (performance.now() - start)) / 1000);
  expect(await heading()).toBe("compressive_strength");
  expect(await page.locator(".parity .mark-symbol.role-mark path").count()).toBe(1030);
});

it("keeps the model, the batch and typed results over a reload and in another tab", async () => {
  const { page, press } = await openWithBatch();
  const batch = await page.locator(".batch").innerText();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.getByLabel("y of experiment 2").fill("0.98");
  await expect
    .poll(() => other.getByLabel("y of experiment 2").inputValue(), { timeout: 60_000 })
    .toBe("0.98");
  await other.close();

  await page.reload();
  expect(await page.locator(".batch").innerText()).toBe(batch);
  expect(await page.getByLabel("y of experiment 1").inputValue()).toBe("0.99");
  await press("Add results and refit");
  expect(await page.locator("main").innerText()).toContain("the table has 14 rows");
  await press("Undo the last addition");
  expect(await page.locator(".batch").innerText()).toBe(batch);
  await press(/^Model$/);
  expect(await page.locator("main").innerText()).toContain("from 12 rows");
});

it("names the cause of bad input, and keeps the work", async () => {
  const { page, press, choose } = await openWithBatch();
  await press(/^Model$/);
  await page.getByLabel("Equation").fill("a * (x");
  await press("See whether it helps");
  expect(await alert()).toMatch(/Unclosed/i);

  await press(/^Data$/);
  for (const [name, content, cause] of [
    ["empty.csv", "", /empty\.csv is empty/],
    ["ragged.csv", "x,y\n1,2\n3,4,5\n6,7\n", /line 3/i],
    ["cut.xlsx", Buffer.from(tables.files["runs.xlsx"], "base64").subarray(0, 900), /cut\.xlsx/],
    ["latin.csv", Buffer.from("d (µm),y\n1,2\n", "latin1"), /not valid UTF-8.*“Encoding”/],
  ]) {
    await choose("Open another file", file(name, content));
    expect(await alert()).toMatch(cause);
    expect(await heading()).toBe("curve.csv");
  }

  // Read as it was saved, the last file would replace a typed result, so the page asks.
  const again = page.getByRole("alert");
  await again.getByLabel("Encoding").selectOption("windows-1252");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await again.getByRole("button", { name: "Read again" }).click();
  await asked;

  await press(/^Next experiments$/);
  await page.getByLabel("y of experiment 2").fill("1,5");
  await press("Add results and refit");
  expect(await alert()).toContain('"1,5" is not a number');
  expect(await page.getByLabel("y of experiment 1").inputValue()).toBe("0.99");
});

it("says so when its worker dies, and then works again", async () => {
  const { page, press, choose, problems } = await open();
  await choose("Choose a file", CURVE);
  await page.workers()[0].evaluate(() => {
    addEventListener("message", () => {
      reportError(new Error("dead"));
      close();
    });
  });
  await press("Fit the model");
  expect(await alert()).toContain("Your work is kept");
  await press("Fit the model");
  expect(await heading()).toBe("y");
  problems.length = 0;
});

it("takes no names for formulas, and points at an outcome among the inputs", async () => {
  const { page, choose } = await open();
  const lines = Array.from(
    { length: 15 },
    (_, x) => `S${x + 1},Fe${x + 1}Ni,${x},${x % 4},${x % 3}\n`,
  );
  await choose("Choose a file", file("ids.csv", `sample_id,alloy,x,yield,y\n${lines.join("")}`));
  const column = (name) => page.getByRole("listitem").filter({ hasText: name });
  await column("yield").getByText("another measured outcome").waitFor();
  expect(await page.getByLabel("Role of sample_id").inputValue()).toBe("Ignore");
  expect(await column("sample_id").locator(".caution").count()).toBe(0);
  expect(await column("alloy").locator(".caution").innerText()).toContain("Input: formula");
});

it("reads a workbook that is dropped on it, and another of its sheets", async () => {
  const { page, press, idle } = await open();
  const dataTransfer = await page.evaluateHandle((base64) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    transfer.items.add(new File([bytes], "lab.xlsx"));
    return transfer;
  }, tables.files["lab.xlsx"]);
  await page.dispatchEvent(".drop", "drop", { dataTransfer });
  await idle();
  expect(await page.locator("main").innerText()).toMatch(/read the sheet "Runs".*0 to 300/s);

  await page.getByText("How the file is read").click();
  await page.getByLabel("Sheet").fill("Pool");
  await press("Read again");
  expect(await page.locator(".columns").innerText()).toContain("310");
});

it("works by keyboard alone, and fits a phone at every step", async () => {
  const { page, idle } = await open({ viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  async function tabTo(target) {
    for (let tabs = 0; tabs < 40; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`The keyboard does not reach ${target}.`);
  }
  async function press(name) {
    await tabTo(page.getByRole("button", { name, exact: true }));
    await page.keyboard.press("Enter");
    await idle();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  }

  const chooser = page.waitForEvent("filechooser");
  await press("Choose a file");
  await (await chooser).setFiles(CURVE);
  await idle();
  await press("Fit the model");
  await press("Smaller error");
  expect(await page.getByLabel("Row in view").innerText()).toContain("Error 2 of 12");
  for (const name of ["Choose next experiments", "Generate candidates", "Suggest a batch"])
    await press(name);
  await tabTo(page.getByLabel("y of experiment 1"));
  await page.keyboard.type("0.75\n");
  await idle();
  await press("Download");
  const [download] = await Promise.all([page.waitForEvent("download"), press("measurements.csv")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^x,y\n(.*\n){12}[\d.]+,0\.75\n$/);
});
