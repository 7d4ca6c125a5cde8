import type { Lobby, LobbyInput, LobbyUpdate } from "./messages.js";

/** What the tabs, forms and lists are given. */
export type Club = {
  /** The newest view of the lobby. */
  lobby: Lobby;
  /** Sends an input, and says whether it was carried out. A refusal is shown. */
  send: (input: LobbyInput) => Promise<boolean>;
  /** The same, but it gives the last update that the input caused. */
  ask: (input: LobbyInput) => Promise<LobbyUpdate | null>;
  /** Shows a note for a few seconds. */
  tell: (text: string) => void;
  /** The club's time now, which a game's deadline is given in. */
  time: () => number;
};

/** What a tab holds. */
export type Panel = {
  element: HTMLElement;
  /** Called when it is opened, and again after a reconnection while it is open. */
  enter?: () => unknown;
  /** Called after `enter`, and whenever the lobby changes while it is open. */
  show?: () => unknown;
  /** Is given every other update, whether or not it is open. */
  hear?: (update: LobbyUpdate) => unknown;
};

/** One part of a club's page. Its address is `/?tab=NAME`. */
export type Tab = {
  name: string;
  label: string;
  /** Whether this visitor has it. */
  isFor: (lobby: Lobby) => boolean;
  /** Called when it is first opened. */
  make: (club: Club) => Panel;
};
