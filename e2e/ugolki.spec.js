import { readFileSync } from "node:fs";
import { button, drop, expect, field, link, square, stateOf, status, test } from "./fixtures.js";

const played = (page) => page.locator(".score button");

async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a whole game is played against the engine, through a reload, and reviewed", async ({
  page,
  request,
}) => {
  test.slow();
  await page.goto(link("ugolki", { level: 1, seed: 3 }));
  for (let plies = 0; ; plies += 2) {
    await expect(
      page
        .locator(".movable")
        .or(page.getByText(/wins|draw/i))
        .first(),
    ).toBeVisible();
    const { rules, after } = await stateOf(page);
    const game = { ...rules, after };
    if ((await (await request.post("/api/rules/ugolki", { data: game })).json()).ending) break;
    expect(after).toHaveLength(plies);
    const advice = await request.post("/api/rules/reply", { data: { game, player: "level3" } });
    const path = (await advice.json()).move.split("-");
    await page.mouse.click(...(await centre(page, path[0])));
    await page.mouse.click(...(await centre(page, path.at(-1))));
    await played(page).nth(plies).waitFor();
    if (plies === 10) await page.reload();
  }
  await expect(status(page)).toContainText("White wins");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "100");
  await button(page, "Review").click();
  await page.locator(".mistake").first().click({ timeout: 90_000 });
  await expect(status(page)).toContainText("was better");
  await expect(page.locator(".lines polyline")).toHaveCount(1);
});

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });

  test("a piece shows its targets, is dragged, and jumps hop by hop", async ({ page }) => {
    await page.goto(link("ugolki", { level: 0 }));
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        window.stops = frames.length;
        return animate.call(this, frames, timing);
      };
    });
    await square(page, "c2").click();
    await expect(page.locator(".target")).toHaveCount(2);
    await page.mouse.move(...(await centre(page, "d1")));
    await page.mouse.down();
    await page.mouse.move(...(await centre(page, "d2")), { steps: 4 });
    await page.mouse.up();
    await expect(status(page)).toHaveText("Black to move.");
    await square(page, "e8").click();
    await square(page, "d8").click();
    await expect(status(page)).toHaveText("White to move.");
    await square(page, "b1").click();
    await square(page, "d3").click();
    await expect(played(page).last()).toHaveAttribute("title", "b1-d1-d3");
    expect(await page.evaluate(() => window.stops)).toBe(3);
  });
});

test("the engine opens for White, hints, and takes back a pair of moves", async ({ page }) => {
  await page.goto("/#/ugolki");
  await field(page, "You play").selectOption("black");
  await expect(status(page)).toHaveText("Black to move.");
  await button(page, "Hint").click();
  await expect(page.locator(".lines polyline")).toHaveCount(1);
  await square(page, "f8").click();
  await page.locator(".target").first().click();
  await expect(played(page)).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(played(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Nim" }).click();
  await page.getByRole("link", { name: "Ugolki" }).click();
  await expect(played(page)).toHaveCount(1);
});

test.describe(() => {
  test.use({ expectsRefusals: true });

  test("a position is set up, played, saved and opened again", async ({ page }) => {
    await page.goto(link("ugolki", { level: 0 }));
    await button(page, "Set up a position").click();
    await square(page, "a1").click();
    await button(page, "Play from here").click();
    await expect(page.locator(".notice")).toContainText("9");
    await square(page, "d4").click();
    await button(page, "Play from here").click();
    await expect(square(page, "d4")).toHaveClass(/movable/);
    await square(page, "d4").click();
    await square(page, "d5").click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save the game").click(),
    ]);
    await button(page, "New game").click();
    await expect(played(page)).toHaveCount(0);
    await drop(page, "game.pgn", readFileSync(await file.path(), "utf8"));
    await expect(square(page, "d5")).toHaveAccessibleName(/white/);
  });
});
