const PAUSE_MS = { terminal: 100, log: 5000 };

/** A percentage on standard error: one line that is redrawn in a terminal, and a few in a log. */
export class Progress {
  private done = 0;
  private shownAt = 0;

  constructor(
    private readonly label: string,
    private readonly total: number,
  ) {
    this.add(0);
  }

  add(amount: number): void {
    const { isTTY } = process.stderr;
    this.done += amount;
    const isFinished = this.done >= this.total;
    if (!isFinished && Date.now() - this.shownAt < PAUSE_MS[isTTY ? 'terminal' : 'log']) return;

    this.shownAt = Date.now();
    const percent = isFinished ? 100 : Math.floor((100 * this.done) / this.total);
    process.stderr.write(`${this.label}… ${percent}%${isTTY && !isFinished ? '\r' : '\n'}`);
  }
}
