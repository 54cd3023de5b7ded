// The server's JSON API, which docs/api.md describes.

import { language, t } from "./words.js";

/**
 * A value whose shape the server's schemas define.
 * @typedef {any} Json
 */
/** @typedef {{ problem: string, question: Json, time_limit?: number, seed?: number }} Posed */

/** Something that the user should be told in so many words. */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {Record<string, string>} parameters
 */
async function request(path, init, parameters = {}) {
  const query = new URLSearchParams({ lang: language(), ...parameters });
  const response = await fetch(`/api/${path}?${query}`, init).catch((error) => {
    throw error.name === "AbortError" ? error : new Refusal(t("serverGone"));
  });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/**
 * @param {unknown} body JSON as a value, or as text, which keeps long numbers whole.
 * @param {AbortSignal} [signal]
 * @param {Record<string, string>} headers
 * @returns {RequestInit}
 */
function posting(body, signal, headers = {}) {
  return {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
    signal,
  };
}

/** @type {Map<string, Json[]>} */
const catalogues = new Map();

/**
 * @param {"problems" | "examples"} name
 * @returns {Promise<Json[]>}
 */
export async function catalogue(name) {
  const key = `${name} ${language()}`;
  const list = catalogues.get(key) ?? (await (await request(name, {})).json())[name];
  catalogues.set(key, list);
  return list;
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Json>}
 */
export async function post(path, body, signal) {
  const reply = await (await request(path, posting(body, signal))).json();
  signal?.throwIfAborted();
  return reply;
}

/**
 * @param {string} answer
 * @param {"svg" | "png"} format
 * @param {AbortSignal} signal
 */
export async function picture(answer, format, signal) {
  return (await request("picture", posting(answer, signal), { format })).blob();
}

/**
 * @param {string} problem
 * @param {Blob} file
 * @param {Record<string, string>} options
 * @param {AbortSignal} signal
 * @returns {Promise<Posed & { warnings: string[] }>}
 */
export async function read(problem, file, options, signal) {
  const headers = { "content-type": "application/octet-stream" };
  const init = { method: "POST", headers, body: file, signal };
  return (await request("read", init, { problem, ...options })).json();
}

/**
 * Solves, telling `watch` of the ticket and the progress. Gives the answer's JSON as text.
 * @param {Posed} posed
 * @param {AbortSignal} signal
 * @param {(news: Json) => void} watch
 */
export async function solveWatched(posed, signal, watch) {
  const response = await request(
    "solve",
    posting(posed, signal, { accept: "application/x-ndjson" }),
  );
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  let answer = "";
  while (reader) {
    const { done, value } = await reader.read().catch(() => ({ done: true, value: "" }));
    signal.throwIfAborted();
    if (done) break;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) {
      const news = JSON.parse(line);
      if (news.error) throw new Refusal(news.error);
      if (news.problem) answer = line;
      else watch(news);
    }
  }
  if (!answer) throw new Refusal(t("serverGone"));
  return answer;
}
