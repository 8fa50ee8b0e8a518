// What the page and the launcher say to each other. `src/platform/web/protocol.rs` explains each.

export type Area = [left: number, top: number, width: number, height: number];
export type Bytes = Uint8Array<ArrayBuffer>;
type Finger = [id: number, x: number, y: number];

export interface Window {
  size: [number, number];
  safeArea: Area;
  density: number;
}

export interface Browser {
  tab: string;
  locales: readonly string[];
  canFillScreen: boolean;
  isTouch: boolean;
  hasShareSheet: boolean;
  address: string;
  siteHasRooms: boolean;
  window: Window;
}

export type StorageEvent =
  { found: string } | { gone: string } | { tabClosed: string } | "save" | "saved" | { failed: boolean };

export type SocketNews = "opened" | "message" | { rejected: number } | { closed: string };

export type InputEvent =
  | { keyDown: string }
  | { keyHeld: string }
  | { keyUp: string }
  | { layout: [string, string][] }
  | { typed: string }
  | { composing: string }
  | { pasted: string }
  | { link: string }
  | { pointer: [number, number] }
  | { click: boolean }
  | "backClick"
  | { wheel: number }
  | { fingerDown: Finger }
  | { fingerMoved: Finger }
  | { fingerUp: Finger }
  | { pad: { number: number; isStandard: boolean; buttons: boolean[]; stick: [number, number] } }
  | { padRemoved: number }
  | { focused: boolean }
  | { visible: boolean }
  | { fullScreen: boolean };

export type Event =
  | { start: Browser }
  | { storage: StorageEvent }
  | { input: InputEvent }
  | { socket: SocketNews }
  | { resize: Window }
  | "frame"
  | "work"
  | "music"
  | { file: [name: string, error: string | null] }
  | "glyphs"
  | { phrases: string }
  | "noPhrases"
  | { mayBeCleared: boolean }
  | "copied"
  | "notCopied";

export interface State {
  isInPlay: boolean;
  takesPastes: boolean;
  typing: Area | null;
  hidesPointer: boolean;
  isFullScreen: boolean;
  hasMusic: boolean;
  needsSpeaker: boolean;
  needsGlyphs: boolean;
  isStorageBusy: boolean;
  hasUnsavedChanges: boolean;
  narration: string;
  targets: [Area, string][];
  language: string;
  wantedLanguage: string;
}

/** What comes with each command. */
export interface Commands {
  layout: { size: [number, number]; place: Area; backdrop: [number, number, number] };
  paint: Area;
  sleep: number | null;
  work: undefined;
  state: State;
  music: undefined;
  effect: string;
  put: [name: string, index: number];
  cut: [name: string, index: number];
  connect: string | null;
  transmit: undefined;
  recorded: number;
  download: string;
  copy: string;
  share: string;
  paste: string;
  pickFile: undefined;
  install: undefined;
  noteOffer: undefined;
  log: string;
}

export interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  deliver(jsonLength: number, time: number): void;
}

// Only Chromium has these, so TypeScript does not know them.
declare global {
  interface Navigator {
    keyboard?: {
      getLayoutMap(): Promise<Map<string, string>>;
      lock?(codes: string[]): Promise<void>;
    };
  }
  interface WindowEventMap {
    beforeinstallprompt: globalThis.Event & { prompt(): Promise<unknown> };
  }
}
