export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
}

/** The system's monotonic clock, which every process on the machine shares. */
export const nowMs = (): number => Number(process.hrtime.bigint()) / 1e6;

export async function timeOf(action: () => Promise<unknown>): Promise<number> {
  const start = nowMs();
  await action();
  return nowMs() - start;
}
