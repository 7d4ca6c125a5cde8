// Reads a typed point, such as D4, or a word, such as "pass" or "level 2".

/** @import { Action, Binding, Command, Diagram, Spot } from "../messages.js" */
import { nameOf, spotsOf } from "../board/geometry.js";

/**
 * @param {string} line @param {Diagram} diagram @param {Binding[]} bindings
 * @returns {{ at: Spot } | { command: Command } | { action: Action } | null}
 */
export function readTyped(line, diagram, bindings) {
  const at = spotsOf(diagram).find(
    (spot) => nameOf(diagram, spot) === line.replace(/\s/g, "").toUpperCase(),
  );
  if (at) return { at };
  const [, first = "", rest = ""] = /^\s*(\S+)\s*(.*?)\s*$/.exec(line) ?? [];
  const word = first.toLowerCase();
  /** @type {[string, Command][]} */
  const withText = [
    ["level", { type: "level", level: rest }],
    ["say", { type: "say", text: rest }],
    ["save", { type: "save", file: rest, cursor: null }],
    ["load", { type: "load", file: rest }],
  ];
  if (/^\d{1,3}$/.test(rest))
    withText.push(["handicap", { type: "handicap", stones: Number(rest) }]);
  const command = withText.find(([name]) => name === word)?.[1];
  if (rest) return command ? { command } : null;
  const action = bindings.find((binding) => word && binding.word === word)?.action;
  return action ? { action } : null;
}
