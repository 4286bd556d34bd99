import { once } from "node:events";
import { createServer } from "node:net";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Switches the real studio's link on as a user does, and resolves with its port. */
export async function switchLinkOn(studio, port?) {
  port ??= await freePort();
  await studio.page.getByRole("button", { name: /^Link/ }).click();
  await studio.type("Port", String(port));
  await studio.page.waitForFunction(
    (wanted) => document.querySelector("#link-panel fb-text-box").text === wanted,
    String(port),
  );
  await studio.page.getByRole("switch", { name: "Link to running games" }).click();
  await studio.page.getByRole("button", { name: /^Link(?! *off)/ }).waitFor();
  await studio.page.keyboard.press("Escape");
  return port;
}
