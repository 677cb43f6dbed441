// The page's own words, from the `page.ftl` of each language, which the build has put into index.html.

/** @param {string} tag */
function messages(tag) {
  const source = document.querySelector(`script[data-words="${CSS.escape(tag)}" i]`)?.textContent ?? "";
  return [...source.matchAll(/^([\w-]+) *= *(.*)$/gm)];
}

const preferred = [...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]), "en"].flatMap(messages);

/** @param {string} id */
export function word(id) {
  return preferred.find((message) => message[1] === id)?.[2] ?? id;
}

for (const element of document.querySelectorAll("[data-text]")) element.textContent = word(element.getAttribute("data-text") ?? "");
for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = word(element.getAttribute("data-label") ?? "");
