import { setTimeout as sleep } from 'node:timers/promises';

// Node.js accepts one connection in each iteration of its loop, so many sockets arrive one by one.
// After a burst of runs, later ones are spaced out so that more callers share each.
const BURST = 20;
const SPACING_MS = 50;

/**
 * Serves many callers with one run. The first starts at once, and those who come meanwhile share
 * the next. So a caller's run always starts after its call, and never gives it an older state.
 */
export class Batches<Item, Result> {
  private running: Promise<unknown> = Promise.resolve();
  private dueAt = -Infinity;
  private next?: { items: Set<Item>; result: Promise<Result> };

  constructor(private readonly run: (items: Item[]) => Promise<Result>) {}

  join(item: Item): Promise<Result> {
    if (!this.next) {
      const items = new Set<Item>();
      const result = this.running.then(async () => {
        await this.pace();
        this.next = undefined;
        return this.run([...items]);
      });
      this.next = { items, result };
      this.running = result.catch(() => undefined);
    }
    this.next.items.add(item);
    return this.next.result;
  }

  private async pace(): Promise<void> {
    const now = performance.now();
    this.dueAt = Math.max(this.dueAt, now - BURST * SPACING_MS) + SPACING_MS;
    if (this.dueAt > now) await sleep(this.dueAt - now);
  }
}
