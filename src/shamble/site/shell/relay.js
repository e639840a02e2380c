/** The shell's side of the service worker, which hands it the frame's pages and pictures to make. */

import { SITE } from "./addresses.js";

/** @import { Engine } from "./engine.js" */

/** @param {Engine} engine It resolves when the service worker is in charge of this tab. */
export async function startRelay(engine) {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = async ({ data: { path, headers }, ports: [port] }) => {
    const reply = await engine.ask("GET", path, headers);
    port.postMessage(reply, [reply.body]);
  };
  const registering = serviceWorker.register(new URL("service-worker.js", SITE));
  // With no network, the worker that is already here goes on.
  if (serviceWorker.controller) return void registering.catch(() => {});
  const claimed = new Promise((resolve) => {
    serviceWorker.oncontrollerchange = resolve;
  });
  await registering;
  (await serviceWorker.ready).active?.postMessage("claim");
  await claimed;
}
