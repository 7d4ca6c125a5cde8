// The page's copy of a record's tree, kept up by changes, and where each node is drawn.

/** @import { Side, TreeChange } from "../messages.js" */

/**
 * @typedef {object} Node
 * @property {number} id
 * @property {number} parent The root names itself.
 * @property {number} place Among its parent's children.
 * @property {Side | null} side
 * @property {boolean} commented
 * @property {Node[]} children
 * @property {number} depth
 * @property {number} lane
 * @property {number} move How many moves lead here.
 */

export class Tree {
  /** @type {Map<number, Node>} */
  nodes = new Map();
  /** The nodes at each depth. @type {Node[][]} */
  columns = [];
  lanes = 0;

  /** @param {TreeChange} change */
  apply({ afresh, nodes, removed }) {
    if (afresh) this.nodes.clear();
    for (const id of removed) this.nodes.delete(id);
    for (const [id, parent, place, side, commented] of nodes) {
      this.nodes.set(id, {
        id,
        parent,
        place,
        side,
        commented,
        children: [],
        depth: 0,
        lane: 0,
        move: 0,
      });
    }
    for (const node of this.nodes.values()) node.children = [];
    for (const node of this.nodes.values()) {
      const parent = this.parentOf(node);
      if (parent) parent.children[node.place] = node;
    }
    this.#layOut();
  }

  /** @param {Node} node */
  parentOf(node) {
    return node.parent === node.id ? undefined : this.nodes.get(node.parent);
  }

  /** The nodes from the root to this one. @param {number} id */
  pathTo(id) {
    const path = [];
    for (let node = this.nodes.get(id); node; node = this.parentOf(node)) path.push(node);
    return path.reverse();
  }

  /** Each line runs straight, in the first lane that is free along all of it. Late branches go first, and so lie nearest. */
  #layOut() {
    this.columns = [];
    this.lanes = 0;
    /** The first free lane at each depth. @type {number[]} */
    const free = [];
    const starts = [...this.nodes.values()].filter((node) => !this.parentOf(node));
    for (let start = starts.pop(); start; start = starts.pop()) {
      const fork = this.parentOf(start);
      const line = [];
      for (let node = start; node; node = node.children[0]) line.push(node);
      const first = fork ? fork.depth + 1 : 0;
      const lane = line.reduce(
        (lowest, _, step) => Math.max(lowest, free[first + step] ?? 0),
        fork ? fork.lane + 1 : 0,
      );
      let move = fork?.move ?? 0;
      for (const [step, node] of line.entries()) {
        if (node.side) move++;
        Object.assign(node, { depth: first + step, lane, move });
        free[node.depth] = lane + 1;
        this.columns[node.depth] ??= [];
        this.columns[node.depth].push(node);
        for (const branch of node.children.slice(1).reverse()) starts.push(branch);
      }
      // The stalk down from the fork needs room too.
      if (fork) free[fork.depth] = Math.max(free[fork.depth], lane);
      this.lanes = Math.max(this.lanes, lane + 1);
    }
  }
}
