// A server for each worker, and a page that fails its test on any error in the console.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };
export const PROGRAM = process.env.IGOLKA ?? "target/debug/igolka";

export async function startServer(...flags) {
  const cache = mkdtempSync(join(tmpdir(), "igolka-"));
  const server = spawn(PROGRAM, ["serve", "--no-open", "--port", "0", "--lang", "en", ...flags], {
    env: { ...process.env, IGOLKA_CACHE: cache },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  const stop = async () => {
    server.kill();
    await once(server, "exit");
    rmSync(cache, { recursive: true, force: true });
  };
  return { address: String(greeting).match(/http:\S+/)[0], stop };
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server.address);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  // Chromium logs each refused request, so a test of a refusal says that it expects one.
  expectsRefusals: [false, { option: true }],
  page: async ({ page, expectsRefusals, server }, use) => {
    const errors = [];
    page.on("console", (message) => {
      const isRefusal = /status of 4\d\d/.test(message.text());
      if (message.type() === "error" && !(expectsRefusals && isRefusal))
        errors.push(message.text());
    });
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("request", (request) => {
      if (
        new URL(request.url()).hostname !== new URL(server).hostname &&
        !request.url().startsWith("blob:")
      ) {
        errors.push(`left the machine for ${request.url()}`);
      }
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const link = (view, state) => `/#/${view}/${encodeURIComponent(JSON.stringify(state))}`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const cell = (page, name) => page.locator(`.grid > [aria-label^="${name},"]`);
export const status = (page) => page.locator(".status");
export const headline = (page) => page.locator(".headline");

export function stateOf(page) {
  return page.evaluate(() => JSON.parse(decodeURIComponent(location.hash.split("/")[2])));
}

export async function drop(page, name, text) {
  await page.locator(".drop").waitFor();
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}
