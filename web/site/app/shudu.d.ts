// What `src/web` exports. wasm-bindgen writes the script itself.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function run(): void;

export class Page {
  constructor(host: object, puzzle?: string);
  tell(event: Uint8Array): void;
  openFile(name: string): void;
  openLink(puzzle: string): void;
  copied(hasWorked: boolean): void;
  save(): void;
  setVisible(visible: boolean): void;
  language(): string;
  background(): string;
}

export interface Outbox {
  tell(event: Uint8Array): void;
  download(name: string, contents: Uint8Array): void;
}

export function runJob(job: Uint8Array, input: Uint8Array | undefined, outbox: Outbox): void;

export class Store {
  static open(outbox: Outbox): Promise<Store>;
  static withoutFiles(outbox: Outbox): Store;
  serve(request: Uint8Array): void;
  write(): number | undefined;
  flush(): boolean;
}
