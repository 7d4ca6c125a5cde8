// Reads a screen as a proofreader would: for text that is cut off, and for English in a translation.

import { readdirSync, readFileSync } from "node:fs";

const wordsOf = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];

/** The words of a language's messages, without their names, comments, variables and keys. */
function vocabulary(tag) {
  const folder = new URL(`../../crates/words/${tag}/`, import.meta.url);
  const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  return new Set(wordsOf(files.join("\n").replace(/^#.*|^[\w-]+ =|\$[\w-]+|\[[\w-]+\]/gm, "")));
}

/** In the page: each text that is on show, and whether any of it is out of sight for good. */
function shownTexts() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  // The names of keys are not translated.
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("svg, .unseen, kbd");
  function isCutOff(node) {
    const range = document.createRange();
    range.selectNode(node);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, clipPath } = getComputedStyle(box);
      // These scroll sideways, or end a long line of moves with an ellipsis.
      if (clipPath !== "none" || box.closest(".move-list, .wide-table, .candidate-row"))
        return false;
      if (overflowX === "visible" && !box.matches("button, body")) continue;
      const edge = box.getBoundingClientRect();
      if (left < edge.left - 1 || right > edge.right + 1) return true;
      if (overflowX === "auto") return false;
      if (top < edge.top - 4 || bottom > edge.bottom + 4) return true;
    }
    return false;
  }
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.data.trim() && isShown(node.parentElement) && !node.parentElement.closest("select"))
      texts.push({ text: node.data.trim(), isCutOff: isCutOff(node) });
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const field of [...root.querySelectorAll("select, input[placeholder]")].filter(isShown)) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const text = field.selectedOptions?.[0]?.text ?? field.placeholder ?? "";
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    pen.font = font;
    texts.push({ text, isCutOff: pen.measureText(text).width > room + 1 });
  }
  return texts;
}

/** A line for each fault on a tab's screen. A word counts as English if only the English files have it. */
export async function proofread(tab, tag) {
  const [english, own] = [vocabulary("en"), vocabulary(tag)];
  const faults = (await tab.page.evaluate(shownTexts)).flatMap(({ text, isCutOff }) => {
    const foreign = wordsOf(text).filter((word) => english.has(word) && !own.has(word));
    const quoted = JSON.stringify(text.slice(0, 70));
    return [
      isCutOff && `cut off: ${quoted}`,
      foreign.length > 0 && `English (${foreign[0]}): ${quoted}`,
    ];
  });
  return [...new Set(faults.filter(Boolean))];
}
