/** Drops case and accents, so that `sua loi` matches `Sửa lỗi`. */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('đ', 'd');
}

export const containsText = (text: string, part: string): boolean =>
  foldText(text).includes(foldText(part));

/** Orders by code unit, as PostgreSQL's "C" collation orders the ASCII keys that lists sort by. */
export function compareKeys<T extends string | number>(a: T, b: T): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export const looksLikeEmail = (text: string): boolean => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);
