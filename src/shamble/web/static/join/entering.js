/** Asking the server for a place, until it gives one or refuses. */

import { call, NoAnswer, pause } from "../common/api.js";

export const INVITATION = location.pathname.replace(/\/$/, "");

const TICKET = "shamble-ticket";
const RETRY_MS = 2000;

/** By this secret the server knows a second try, even one that follows a reload. */
function ticket() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const kept = localStorage.getItem(TICKET) ?? fresh;
  localStorage.setItem(TICKET, kept);
  return kept;
}

export const dropTicket = () => localStorage.removeItem(TICKET);

/** @type {(table: string, asTv?: boolean) => void} */
export function goToTable(table, asTv = false) {
  dropTicket();
  location.replace(`/tables/${table}${asTv ? "?tv=1" : ""}`);
}

/**
 * Resolves with the table once this browser has a key to it, or with "" if it was called off.
 * @param {string} route Under the invitation.
 * @param {object} body
 * @param {(number: string) => void} waiting Takes the number that the host is shown, or "" while
 *   Shamble isn't answering.
 * @param {AbortSignal} [signal]
 */
export async function enter(route, body, waiting, signal) {
  const request = { ...body, ticket: ticket() };
  while (!signal?.aborted) {
    /** @type {{table?: string, number?: string} | null} */
    const reply = await call("POST", INVITATION + route, request).catch((error) => {
      if (error instanceof NoAnswer) return null;
      throw error;
    });
    if (reply?.table) return reply.table;
    waiting(reply?.number ?? "");
    await pause(RETRY_MS);
  }
  return "";
}
