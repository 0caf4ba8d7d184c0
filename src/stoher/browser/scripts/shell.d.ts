// What the shell, its workers and the pages promise each other.

type PackName = "python" | "rules" | "players" | "pages";

/** What `tools/site` tells the shell and the service worker. */
interface Build {
  version: string;
  languages: string[];
  games: string[];
  daily_games: string[];
  /** By path, the name of each page that is not a game's. */
  pages: Record<string, string>;
  packs: Record<PackName, { id: string; parts: string[] }>;
}

type OfflineStatus =
  "checking" | "saving" | "replaced" | "paused" | "no-room" | "impossible" | "broken" | "ready";

interface Watcher {
  onMessage(json: string): void;
  onClose(reason: CloseReason): void;
}

/** A page finds this as `parent.stoher`. */
interface Shell {
  engine: {
    call(method: Method, request: string, file?: Blob): Promise<string>;
    watch(request: string, watcher: Watcher): () => void;
    progress(method: Method): number;
  };
  route(): string;
  replaceRoute(route: string): void;
  show(): Promise<void>;
  offline(): { status: OfflineStatus; progress: number };
  whenWorthRetrying(): Promise<void>;
  /** Where the browser can put the box on the home screen at one tap. */
  installPrompt?: { prompt(): Promise<unknown> };
}

/** What a worker starts from. `rules` is a pack. */
interface PythonParts {
  interpreter: WebAssembly.Module;
  /** The standard library, as a zip. */
  library: ArrayBuffer;
  lockFile: string;
  rules: ArrayBuffer;
  snapshot?: ArrayBuffer;
}

interface ShellForWorker {
  send(watcher: number, json: string): void;
  close(watcher: number, reason: CloseReason): void;
  playersPack(): Promise<ArrayBuffer>;
  playersProgress(): Promise<number>;
  storeFailed(name: string): void;
  crashed(): void;
}

interface Window {
  stoher: Shell;
}

// The build writes these into the service worker.
declare const BUILD: Build;
declare const SHELL: string;
declare const TOP_FILES: string[];
declare const MEDIA_TYPES: Record<string, string>;

declare module "pyodide/pyodide.asm.mjs" {
  // biome-ignore lint/suspicious/noExplicitAny: Emscripten's module has no published type.
  export default function createModule(settings: unknown): Promise<any>;
}
