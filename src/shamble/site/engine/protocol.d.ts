/** The messages between a page and the engine's worker. A path is the app's, with no base. */

export type Id = string | number;
export type Headers = [string, string][];

export type ToEngine =
  | {
      type: "request";
      id: Id;
      method: string;
      path: string;
      headers: Headers;
      body: ArrayBuffer | null;
    }
  | { type: "open"; id: Id; path: string }
  | { type: "send"; id: Id; text: string }
  | { type: "close"; id: Id };

/** Each of these is posted only when all that led to it is in the browser's storage. */
export type Reply =
  | { type: "response"; id: Id; status: number; headers: Headers; body: ArrayBuffer }
  | { type: "opened"; id: Id }
  | { type: "message"; id: Id; text: string }
  | { type: "closed"; id: Id; code: number };

export type FromEngine =
  | Reply
  | { type: "progress"; stage: "start" | "data" }
  | { type: "ready" }
  /** Python has run out of memory or of the browser's stack, and only a new worker can go on. */
  | { type: "crashed" }
  /** Something has been refused for want of room in the browser's storage. */
  | { type: "full" }
  /** The engine has stopped for good, and `reason` is a sentence for the player. */
  | { type: "failed"; reason: string };
