// A static host for dist/, on a sub-path of 127.0.0.1, with the faults that tests ask of it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

const SUB_PATH = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    try {
      if (!pathname.startsWith(SUB_PATH)) throw new Error("outside the game's folder");
      const body = await host.read(path);
      response.writeHead(200, {
        "Content-Type": TYPES[extname(path)] ?? "text/plain",
        // As on GitHub Pages.
        "Cache-Control": "max-age=600",
        "Access-Control-Allow-Origin": "*",
        "Content-Security-Policy": host.policy,
      });
      await host.write(response, body, path);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const host = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    /** This is the strictest that the docs promise, so every test runs under it. */
    policy: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    /** Replace to change what is served; a throw is a 404. */
    read: (path) => readFile(join(DIST, path)),
    /** Replace to change how it arrives. */
    write: (response, body) => response.end(body),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
