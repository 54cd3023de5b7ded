import { button, drop, expect, field, headline, link, stateOf, test } from "./fixtures.js";

test("every problem's form asks the question that it was given", async ({ page, request }) => {
  const { problems } = await (await request.get("/api/problems")).json();
  expect(problems.length).toBeGreaterThan(60);
  // Only what the form sends is at stake, so nothing is solved.
  await page.route("**/api/solve?*", (route) =>
    route.fulfill({ body: '{"error":"not solved"}\n' }),
  );
  const withoutFalse = (key, value) =>
    key && (value === false || value === null || value.length === 0) ? undefined : value;
  for (const { problem, sample } of problems) {
    await page.goto(link("form", { problem }));
    await page.locator("form").evaluate((form) => form.requestSubmit());
    await expect(page.locator(".refusal")).toHaveText("not solved");
    const { question } = await stateOf(page);
    expect(question, problem).toMatchObject(JSON.parse(JSON.stringify(sample, withoutFalse)));
  }
});

test("a form is found, filled in and answered with a picture", async ({ page }) => {
  await page.goto("/#/problems");
  await page.locator('a[href*="pack.knapsack"]').click();
  await button(page, "Add a row").click();
  await field(page, "Size").last().fill("0,5");
  await field(page, "Value").last().fill("100");
  await button(page, "Solve").click();
  await expect(headline(page)).toContainText("115");
  await expect(page.locator(".picture")).toBeVisible();
  await page.reload();
  await expect(headline(page)).toContainText("115");
});

test("a form takes a file", async ({ page }) => {
  await page.goto(link("form", { problem: "magic.check" }));
  await drop(page, "square.csv", "2;7;6\r\n9;5;1\r\n4;3;8\r\n");
  await expect(headline(page)).toContainText("15");
});

test.describe(() => {
  test.use({ expectsRefusals: true });

  test("a wrong value is refused in words", async ({ page }) => {
    await page.goto(link("form", { problem: "board.peace" }));
    await field(page, "Piece").fill("quean");
    await button(page, "Solve").click();
    await expect(page.locator(".refusal")).toContainText("queen");
  });
});
