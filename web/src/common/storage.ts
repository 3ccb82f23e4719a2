/** JSON in the browser's storage. Where storage is blocked or full, a value lasts as long as the page. */
export class Stored<T> {
  private unsaved: T | undefined;

  constructor(
    private readonly key: string,
    private readonly fallback: T,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {}

  read(): T {
    try {
      return this.unsaved ?? JSON.parse(globalThis[this.area].getItem(`petri.${this.key}`) ?? "null") ?? this.fallback;
    } catch {
      return this.fallback;
    }
  }

  write(value: T): void {
    try {
      globalThis[this.area].setItem(`petri.${this.key}`, JSON.stringify(value));
      this.unsaved = undefined;
    } catch {
      this.unsaved = value;
    }
  }
}
