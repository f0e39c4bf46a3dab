/** Typing that pauses for less than this is undone in one step. */
const PAUSE_MS = 800;
const MOST_STEPS = 200;

/** The browser's undo covers only typing, not blocks, pastes or Markdown. */
export class UndoHistory<Value> {
  private past: Value[] = [];
  private future: Value[] = [];
  private typedAt = -Infinity;

  record(before: Value, isTyping: boolean): void {
    const now = performance.now();
    if (!isTyping || now - this.typedAt > PAUSE_MS)
      this.past = [...this.past, before].slice(-MOST_STEPS);
    this.typedAt = isTyping ? now : -Infinity;
    this.future = [];
  }

  /** Returns the value to show, if there is a step to take. */
  step(direction: 'undo' | 'redo', current: Value): { value: Value } | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    if (from.length === 0) return undefined;
    this.typedAt = -Infinity;
    to.push(current);
    return { value: from.pop() as Value };
  }
}
