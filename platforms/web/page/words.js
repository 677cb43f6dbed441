// The page's own words, from the `page.ftl` of each language, which the build has put into index.html.

const LAST_LANGUAGE_KEY = "lightbox.last-language";

const allWords = [...document.querySelectorAll("script[data-words]")].map((script) => ({
  tag: script.getAttribute("data-words") ?? "",
  source: script.textContent ?? "",
}));

/** @param {string} tag */
function languageAndScript(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/** Only the game chooses a language. Until it runs, the page goes by its last choice, or by the browser. */
function guessLanguage() {
  const sources = [() => localStorage.getItem(LAST_LANGUAGE_KEY), ...navigator.languages.map((tag) => () => tag)];
  for (const source of sources) {
    try {
      const wanted = languageAndScript(source() ?? "");
      const found = allWords.find(({ tag }) => languageAndScript(tag) === wanted);
      if (found) return found.tag;
    } catch {
      // Storage is blocked or empty, or the tag is malformed.
    }
  }
  return "en";
}

export const firstLanguage = guessLanguage();

/** @param {string} id */
export function word(id) {
  const [own, english] = [document.documentElement.lang, "en"].map((wanted) => allWords.find(({ tag }) => tag === wanted));
  const source = (own ?? english)?.source ?? "";
  return [...source.matchAll(/^([\w-]+) *= *(.*)$/gm)].find((message) => message[1] === id)?.[2] ?? id;
}

/** @param {string} tag */
function setLanguage(tag) {
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = word(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = word(element.getAttribute("data-label") ?? "");
}

/** @param {string} tag */
export function useLanguage(tag) {
  setLanguage(tag);
  try {
    localStorage.setItem(LAST_LANGUAGE_KEY, tag);
  } catch {
    // The next visit then goes by the browser.
  }
}

setLanguage(firstLanguage);
