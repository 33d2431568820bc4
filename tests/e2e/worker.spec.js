import { button, expect, field, test } from "./support/test.js";

const editor = (page) => field(page, "Edges, a table or code");

async function typeGraph(page) {
  await button(page, "Your graph").click();
  await editor(page).fill("P Q 6");
}

test("the worker starts on a site whose path looks like a script's", async ({ page, server, copyOfSite }) => {
  server.sites["/mazes.js/"] = copyOfSite("/mazes.js/");
  await page.goto("/mazes.js/learn");
  await typeGraph(page);
  await expect(page.getByText("Read as an edge list of 2 vertices")).toBeVisible();
});

test.describe("a worker that fails", () => {
  test.use({ expectsErrors: true });

  for (const [fault, files, answer] of [
    ["cannot be fetched", "**/worker-*.js", (route) => route.abort()],
    ["went with an old deploy", "**/worker-*.wasm", (route) => route.fulfill({ status: 404 })],
    ["is not wasm", "**/worker-*.wasm", (route) => route.fulfill({ body: "<!doctype html>" })],
    ["is not a script", "**/worker-*.js", (route) => route.fulfill({ body: "<!doctype html>" })],
  ]) {
    test(`because it ${fault} is explained, loses no text, and can be tried again`, async ({ page }) => {
      await page.route(files, answer);
      await page.goto("learn");
      await typeGraph(page);
      await expect(page.getByRole("alert")).toContainText("reads graphs could not be loaded");
      await expect(editor(page)).toHaveValue("P Q 6");
      await page.unroute(files);
      await button(page, "Try again").click();
      await expect(page.getByText("Read as an edge list of 2 vertices")).toBeVisible();
    });
  }
});
