// Where the game lives, as far as shared links and stored files are concerned.

import { element } from "./elements.js";

const named = element("address", HTMLMetaElement).content.trim().split("#")[0];

/** Links lead here. In a frame, the page's own address may be that of one upload. */
export function linkAddress() {
  return named || location.href.split("#")[0];
}

/** All uploads of one game have this in common, so that each drops the files of the last. */
export const home = named || new URL(".", location.href).href;
