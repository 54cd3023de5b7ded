import { button, expect, field, headline, link, square, status, test } from "./fixtures.js";

async function press(page, ...names) {
  for (const name of names) await square(page, name).click();
}

async function move(page, from, to) {
  await expect(square(page, from)).toHaveClass(/movable/);
  await press(page, from, to);
}

test("a chessboard shows attacks, then finishes, betters and counts", async ({ page }) => {
  await page.goto("/#/chessboard");
  await press(page, "a1");
  await expect(page.locator(".attacked")).toHaveCount(21);
  await press(page, "h8");
  await expect(page.locator(".clash")).toHaveCount(2);
  await press(page, "h8");
  await button(page, "How many").click();
  await expect(page.locator(".caption")).toHaveText("Solution 1 of 4");
  await expect(square(page, "b5")).toHaveAccessibleName(/Queen/);
  await button(page, "Last").click();
  await expect(square(page, "b7")).toHaveAccessibleName(/Queen/);

  await press(page, "c2");
  await button(page, "Finish it").click();
  await expect(status(page)).toContainText("Pieces: 7.");
  await button(page, "Best possible").click();
  await expect(status(page)).toContainText("Pieces: 8.");

  await button(page, "Clear").click();
  await page.getByRole("radio", { name: "Hole" }).check();
  await press(page, "d4");
  await page.getByRole("radio", { name: "Fewest that guard all" }).check();
  await button(page, "Finish it").click();
  await expect(square(page, "d4")).toHaveClass(/hole/);
  await expect(status(page)).toContainText("Unguarded squares: 0.");
});

test("Guarini's knights are tried by hand, then stepped through", async ({ page }) => {
  await page.goto("/#/puzzles");
  await page.getByRole("radio", { name: "Guarini" }).click();
  await expect(page.locator("[data-square]")).toHaveCount(9);
  await move(page, "a1", "b3");
  await expect(status(page)).toHaveText("Moves: 1.");
  await button(page, "Show the optimum").click();
  await button(page, "Next").click();
  await expect(page.locator(".caption")).toHaveText("Move 1 of 16");
  await button(page, "Last").click();
  await expect(status(page)).toHaveText("Solved! Moves: 16.");
});

test("a transfer is set, solved by hand and held against the optimum", async ({ page }) => {
  const question = { size: [4, 1], directions: "orthogonal", from: ["a1"], to: ["d1"] };
  await page.goto(link("puzzles", { kind: "transfer", question }));
  await button(page, "Change the puzzle").click();
  await press(page, "b1");
  await page.getByRole("radio", { name: "Goal" }).check();
  await press(page, "c1");
  await button(page, "Done").click();
  await move(page, "a1", "c1");
  await move(page, "b1", "d1");
  await expect(status(page)).toHaveText("Solved! Moves: 2.");
  await button(page, "Show the optimum").click();
  await expect(headline(page)).toContainText("2 moves");
});

test("tiles slide at a press, and a shuffled tray is solved", async ({ page }) => {
  await page.goto(link("puzzles", { kind: "fifteen" }));
  await field(page, "Or type the tiles, 0 for the gap").fill("1 2 3 4 5 6 7 0 8");
  await page.keyboard.press("Enter");
  await expect(page.locator(".tile")).toHaveCount(8);
  await expect(square(page, "c1")).toHaveClass(/movable/);
  await press(page, "c1");
  await expect(status(page)).toHaveText("Solved! Moves: 1.");
  await button(page, "Shuffle").click();
  await expect(page.locator(".tile")).toHaveCount(8);
  await button(page, "Show the optimum").click();
  await button(page, "Last").click();
  await expect(status(page)).toContainText("Solved!");
});
